package search

import (
	"embed"
	"encoding/json"
	"sync"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/search/internal/network"
)

// fittedFiles has what TestFitWeights and TestFitNetwork write.
//
//go:embed fitted
var fittedFiles embed.FS

func weightsFile(variant *engine.Variant) string { return "fitted/" + variant.ID() + ".json" }

// huntsAll reports whether the target is all the goats. That game is won in quite another way, and has a network of its own.
func huntsAll(ruleSet *engine.RuleSet) bool {
	return ruleSet.Rules().CapturesToWin == ruleSet.Variant().Goats()
}

func networkFile(ruleSet *engine.RuleSet) string {
	variant := ruleSet.Variant()
	if huntsAll(ruleSet) {
		return "fitted/" + variant.ID() + ".all-goats.network"
	}
	return "fitted/" + variant.ID() + ".network"
}

// fitted is what was learnt from the tables of a built-in variant.
type fitted struct {
	variant  *engine.Variant
	weights  weights
	networks map[string]*network.Network // by file
}

var allFitted = sync.OnceValue(func() (all []*fitted) {
	for _, variant := range engine.Variants() {
		f := &fitted{variant: variant, networks: map[string]*network.Network{}}
		if err := f.read(); err != nil {
			panic(err) // the files are part of the program
		}
		all = append(all, f)
	}
	return all
})

func (f *fitted) read() error {
	data, err := fittedFiles.ReadFile(weightsFile(f.variant))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &f.weights); err != nil {
		return err
	}
	for _, ruleSet := range f.variant.RuleSets() {
		name := networkFile(ruleSet)
		if f.networks[name] != nil {
			continue
		}
		if data, err = fittedFiles.ReadFile(name); err != nil {
			return err
		}
		if f.networks[name], err = network.Decode(data); err != nil {
			return err
		}
	}
	return nil
}

// fittedFor lends the first variant's weights to one that isn't built in.
func fittedFor(variant *engine.Variant) *fitted {
	for _, f := range allFitted() {
		if f.variant == variant.Base() {
			return f
		}
	}
	return allFitted()[0]
}

// networkFor returns nil unless the variant is built in, with its usual numbers of pieces and a listed target.
// No network has seen any other game.
func networkFor(ruleSet *engine.RuleSet) *network.Network {
	f := fittedFor(ruleSet.Variant())
	if usual, ok := ruleSet.Base(); !ok || usual.Variant() != f.variant {
		return nil
	}
	return f.networks[networkFile(ruleSet)]
}
