package handlers

import (
	"cmp"
	"regexp"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/record"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
)

// looksLikeJSON tells an object, even one whose quotes a shell ate, from a record that opens with a {comment}.
var looksLikeJSON = regexp.MustCompile(`^\s*'?\{\s*(["}\\]|'?(record|variant|rules|setup|position)'?\s*:)`)

// maxRecordBytes has room for an export of thousands of games.
const maxRecordBytes = 2 << 20

// ReplayRecord plays a record through.
func (s *Server) ReplayRecord(c echo.Context, params api.ReplayRecordParams) error {
	game, err := s.replayUpload(c, params)
	if err != nil {
		return err
	}
	rules := game.Game.RuleSet()
	view := api.Replay{
		Variant: rules.Variant().ID(), Rules: rulesView(rules.Rules()), Setup: setupView(rules),
		StartPosition: optional(referee.StartText(rules, game.Start)),
		Moves:         game.Moves, Position: rules.FormatPosition(game.Game.Position()), LegalMoves: referee.LegalMoves(game.Game),
		Games: &game.Games,
	}
	if game.Result != nil {
		view.Result, view.LegalMoves = resultView(*game.Result), []string{}
	}
	return sendOK(c, view)
}

// replayUpload reads one game from the file in a request's body.
func (s *Server) replayUpload(c echo.Context, params api.ReplayRecordParams) (record.Reading, error) {
	if length := c.Request().ContentLength; length < 0 || length > maxBodyBytes {
		release, err := s.limits.AcquireUpload(middleware.Client(c))
		if err != nil {
			return record.Reading{}, err
		}
		defer release()
	}
	raw, err := readBodyUpTo(c, maxRecordBytes)
	if err != nil {
		return record.Reading{}, err
	}
	return compute(s, c, func() (record.Reading, error) { return replay(raw, params) })
}

func replay(raw []byte, params api.ReplayRecordParams) (record.Reading, error) {
	body, err := decodeReplayRequest(raw)
	if err != nil {
		return record.Reading{}, err
	}
	var f form
	hints := record.Hints{
		Variant:  valueOr(field(&f, "/variant", cmp.Or(body.Variant, params.Variant), referee.ParseVariant), nil),
		Rules:    parseRules(&f, body.Rules, body.Setup),
		Position: valueOr(body.Position, ""),
		Game:     valueOr(params.Game, 0),
	}
	if err := f.err(); err != nil {
		return record.Reading{}, err
	}
	return record.Read(body.Record, hints)
}

func decodeReplayRequest(raw []byte) (api.ReplayRequest, error) {
	text, err := input.Text(raw)
	switch {
	case err != nil:
		return api.ReplayRequest{}, err
	case looksLikeJSON.Match(text):
		return input.JSON[api.ReplayRequest](text)
	default:
		return api.ReplayRequest{Record: string(text)}, nil
	}
}
