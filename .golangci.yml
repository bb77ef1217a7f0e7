version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - funlen
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard:
      rules:
        core-imports-nothing-above-it:
          files: ["**/core/**"]
          deny:
            - { pkg: gridwork/fileio, desc: "imports run ui → fileio → core" }
            - { pkg: gridwork/ui, desc: "imports run ui → fileio → core" }
        fileio-imports-no-ui:
          files: ["**/fileio/**"]
          deny:
            - { pkg: gridwork/ui, desc: "imports run ui → fileio → core" }
        no-fyne:
          files:
            - "**/core/**"
            - "**/fileio/**"
            - "**/ui/internal/cli/**"
            - "**/ui/internal/console/**"
            - "**/ui/internal/scenario/render/**"
          deny:
            - { pkg: fyne.io, desc: "this package must build without cgo, for every system" }
            - { pkg: gridwork/ui/internal/bind, desc: "bindings need a running Fyne app" }
        one-file-starts-fyne:
          files: ["$all", "!**/ui/windows.go"]
          deny:
            - { pkg: fyne.io/fyne/v2/app, desc: "only ui/windows.go, which is behind the cgo tag, may need GL" }
    errcheck:
      exclude-functions:
        # Closing what was only read, and printing for a person, have no one to tell of a failure.
        - (io/fs.File).Close
        - (io.ReadCloser).Close
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    exhaustive:
      default-signifies-exhaustive: true
      ignore-types: "^fyne.io/"
    funlen:
      lines: 70
      statements: 45
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [gridwork]
