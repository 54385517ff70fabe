package handlers

import (
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/engine/search"
	"github.com/tigergoat/tigergoat/engine/tablebase"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

// ListVariants describes the games, fully enough to draw a board and a form.
func (s *Server) ListVariants(c echo.Context, params api.ListVariantsParams) error {
	variants, wanted := engine.Variants(), page(params.Limit, params.Cursor)
	if wanted.Cursor != "" {
		first := slices.IndexFunc(variants, func(v *engine.Variant) bool { return v.ID() == wanted.Cursor })
		if first < 0 {
			return cause.BadCursor.New("the cursor is not from this list; leave it out to get all variants")
		}
		variants = variants[first:]
	}
	var list api.VariantList
	if len(variants) > wanted.Limit {
		list.Next, variants = new(variants[wanted.Limit].ID()), variants[:wanted.Limit]
	}
	for _, variant := range variants {
		view := s.variantView(variant)
		view.Values = s.valuesView(variant)
		list.Items = append(list.Items, view)
	}
	return sendOK(c, list)
}

// variantView leaves out the values, which would weigh on a game's page.
func (s *Server) variantView(variant *engine.Variant) api.Variant {
	defaults, board := variant.DefaultRuleSet(), variant.Board()
	view := api.Variant{
		ID: variant.ID(), Name: variant.Name(), Aliases: variant.Aliases(),
		Tigers: variant.Tigers(), Goats: variant.Goats(), NoCaptureLimit: optional(variant.NoCaptureLimit()),
		Lines:          mapped(board.Lines(), func(line []engine.Point) []string { return mapped(line, board.Name) }),
		StartPosition:  defaults.FormatPosition(defaults.Start()),
		DefaultRules:   rulesView(defaults.Rules()),
		ComputerLevels: s.levelsView(defaults),
		Solved:         s.options.Study.Solved(defaults),
		Options:        mapped(variant.Options(), optionView),
		HouseRules:     houseRulesView(variant),
		Values:         []api.RulesValue{},
	}
	for point := range engine.Point(board.Size()) {
		x, y := board.Coordinates(point)
		view.Points = append(view.Points, api.Point{Name: board.Name(point), X: x, Y: y})
	}
	return view
}

func (s *Server) levelsView(rules *engine.RuleSet) []string {
	return mapped(s.options.Study.Levels(rules), func(level search.Level) string { return string(level) })
}

func (s *Server) valuesView(variant *engine.Variant) []api.RulesValue {
	values := []api.RulesValue{}
	for _, rules := range variant.RuleSets() {
		if summary, known := tablebase.Summarised(rules); known {
			values = append(values, api.RulesValue{Rules: rulesView(rules.Rules()), Value: api.Value(summary.Value), ComputerLevels: s.levelsView(rules)})
		}
	}
	return values
}

func houseRulesView(variant *engine.Variant) *api.HouseRules {
	limits, offered := variant.SetupLimits()
	if !offered {
		return nil
	}
	usual, _ := variant.Setup()
	return &api.HouseRules{
		DefaultSetup: api.Setup{Tigers: usual.Tigers, Goats: usual.Goats},
		MaxTigers:    limits.MaxTigers, MinGoats: limits.MinGoats, MaxPieces: limits.MaxPieces,
		Presets: mapped(referee.Presets(variant), func(p referee.Preset) api.Preset {
			return api.Preset{ID: p.ID, Name: p.Name, Rules: rulesView(p.Rules), Setup: api.Setup{Tigers: p.Setup.Tigers, Goats: p.Setup.Goats}}
		}),
	}
}

// optionView gives an option's values the JSON types that a request must use for them.
func optionView(option engine.Option) api.VariantOption {
	view := api.VariantOption{Name: option.Name, Description: option.Description, Type: api.VariantOptionTypeString}
	view.Values = mapped(option.Values, func(text string) any {
		if number, err := strconv.Atoi(text); err == nil {
			view.Type = api.VariantOptionTypeInteger
			return number
		}
		if truth, err := strconv.ParseBool(text); err == nil {
			view.Type = api.VariantOptionTypeBoolean
			return truth
		}
		return text
	})
	view.Default = view.Values[0]
	return view
}
