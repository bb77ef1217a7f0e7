# "make run" and "make test" first install the system packages that they lack; see scripts/need.

GOLANGCI_LINT := v2.15.0

BUILD := .build
TOOLS := $(CURDIR)/$(BUILD)/tools
EXE   := $(shell go env GOEXE 2>/dev/null)

.PHONY: run build test lint console bench

## run: build the app and start it. ARGS are passed on, as in "make run ARGS=map.dat"
run: build
	./gridwork$(EXE) $(ARGS)

## build: build the app as ./gridwork
build:
	@scripts/need build run
	go build -o gridwork$(EXE) .

## test: run every test, those in real windows included
test:
	@scripts/need build run test
	go test -timeout 40m ./...

## lint: check formatting, then run go vet and golangci-lint
lint: $(TOOLS)/golangci-lint-$(GOLANGCI_LINT)/golangci-lint$(EXE)
	@scripts/need build
	@unformatted=$$(gofmt -l main.go core fileio ui); test -z "$$unformatted" || { echo "Run gofmt on: $$unformatted"; exit 1; }
	go vet ./...
	$< run --timeout 30m ./...

## console: build the console-only program, without cgo, for the three desktops
console:
	@scripts/need
	CGO_ENABLED=0 GOOS=linux GOARCH=amd64 go build -o $(BUILD)/console/linux-amd64/gridwork .
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go build -o $(BUILD)/console/windows-amd64/gridwork.exe .
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build -o $(BUILD)/console/darwin-arm64/gridwork .

## bench: run the benchmarks, each beside its peer
bench:
	@scripts/need build run test bench
	go test -p 1 -timeout 2h -run '^$$' -bench . ./...

$(TOOLS)/golangci-lint-%/golangci-lint$(EXE):
	@scripts/need
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*
