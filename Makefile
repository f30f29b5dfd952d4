LINT_VERSION := v2.15.0
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
TOOLS := $(CURDIR)/.tools

export CGO_ENABLED := 0

.PHONY: api build demo test race lint

build:
	go build -o fortuna ./cmd/fortuna

demo: build
	./fortuna demo

test:
	go test ./...

race:
	CGO_ENABLED=1 go test -race -short ./...

lint: $(TOOLS)/golangci-lint-$(LINT_VERSION)
	@unformatted=$$(gofmt -l cmd events fixtures projections rules); test -z "$$unformatted" || { echo "gofmt: $$unformatted"; exit 1; }
	go vet ./...
	$< run --allow-parallel-runners

$(TOOLS)/golangci-lint-$(LINT_VERSION):
	GOBIN=$(TOOLS) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv $(TOOLS)/golangci-lint $@

api: $(TOOLS)/apidiff-$(APIDIFF_VERSION)
	.ci/check-api $<

$(TOOLS)/apidiff-$(APIDIFF_VERSION):
	GOBIN=$(TOOLS) go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)
	mv $(TOOLS)/apidiff $@
