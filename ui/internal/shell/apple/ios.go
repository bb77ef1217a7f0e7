//go:build ios

package apple

/*
#cgo CFLAGS: -x objective-c -fobjc-arc
#cgo LDFLAGS: -framework Foundation -framework UIKit
#import <UIKit/UIKit.h>
#include <stdlib.h>

static void exportFile(const char *path) {
	NSURL *url = [[NSURL alloc] initFileURLWithFileSystemRepresentation:path isDirectory:NO relativeToURL:nil];
	dispatch_async(dispatch_get_main_queue(), ^{
		UIViewController *picker = [[UIDocumentPickerViewController alloc] initWithURL:url inMode:UIDocumentPickerModeExportToService];
		[UIApplication.sharedApplication.delegate.window.rootViewController presentViewController:picker animated:YES completion:nil];
	});
}
*/
import "C"

import "unsafe"

// System returns the services of iOS.
func System() Services { return Services{ExportFile: exportFile} }

func exportFile(path string) {
	name := C.CString(path)
	defer C.free(unsafe.Pointer(name))
	C.exportFile(name)
}
