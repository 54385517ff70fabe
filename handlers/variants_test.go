package handlers_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestVariantsSayWhoWinsEveryRuleSetWithoutTables(t *testing.T) {
	h := parallel(t)
	type variant struct {
		ID     string
		Values []struct {
			Rules  map[string]any
			Value  string
			Levels []string `json:"computer_levels"`
		}
	}
	variants, distinct := list[variant](h, "/v1/variants", anonymous), map[string]bool{}
	for _, v := range variants {
		for _, item := range v.Values {
			distinct[v.ID+encode(item.Rules)] = true
			assert.Contains(t, []string{"goats", "tigers", "draw"}, item.Value)
			assert.Equal(t, []string{"easy", "medium", "hard"}, item.Levels)
		}
	}
	require.Len(t, distinct, 33)
	assert.Equal(t, "draw", variants[0].Values[0].Value, "Bagh-Chal, as Lim and Nievergelt found")
}
