// Fortuna is a campaign ledger for tabletop game masters.
package main

import (
	"os"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/cli"
)

func main() {
	os.Exit(cli.Main(cli.System(), os.Args[1:]))
}
