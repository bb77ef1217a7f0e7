package i18n

import "golang.org/x/sys/windows"

// systemLanguage is the display language. Fyne would give the regional format, which many set to another.
func systemLanguage() string {
	languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(languages) == 0 {
		return "en"
	}
	return languages[0]
}
