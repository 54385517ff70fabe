package handlers

import (
	"cmp"
	"fmt"
	"strconv"
	"sync"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/diagram"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/handlers/web"
	"github.com/tigergoat/tigergoat/models"
)

const sitePicturePath = "/art/board.png"

// sitePicture is the first variant's starting position.
var sitePicture = sync.OnceValues(func() ([]byte, error) {
	rules := engine.Variants()[0].DefaultRuleSet()
	return diagram.Draw(rules, rules.Start(), nil).PNG()
})

func getSitePicture(c echo.Context) error {
	content, err := sitePicture()
	if err == nil {
		web.ServeFile(c.Response(), c.Request(), sitePicturePath, content)
	}
	return err
}

var previewVariants = map[string]string{"bagh-chal": "preview.baghChal", "puli-meka": "preview.puliMeka"}

func variantName(words web.Catalogue, v *engine.Variant) string {
	return cmp.Or(words.Text(previewVariants[v.ID()]), v.Name())
}

// sharersWords are in the language of the player whose link it is, as a chat program's crawler asks for none.
func (s *Server) sharersWords(c echo.Context, readers web.Catalogue, playerID string) (web.Catalogue, error) {
	sharer, err := s.store.Player(c.Request().Context(), playerID)
	if refusal.CodeOf(err) == refusal.NotFound {
		return readers, nil
	}
	return readers.Preferring(sharer.Language), err
}

// missingPreview has no address or picture, as there is nothing to link to.
func missingPreview(words web.Catalogue) web.Preview {
	return web.Preview{Title: words.Text("preview.title"), Description: words.Text("preview.description")}
}

func sitePreview(words web.Catalogue, base, path string) web.Preview {
	preview := missingPreview(words)
	preview.URL, preview.Image = base+path, base+sitePicturePath
	preview.Unlisted = path == "/players" || path == "/leaderboards" || path == "/admin"
	return preview
}

// profilePreview keeps search engines away, as their copy would outlive a handle that was given up.
func profilePreview(words web.Catalogue, base string, p models.Player) web.Preview {
	words = words.Preferring(p.Language)
	return web.Preview{
		Title: words.Text("preview.profile", "{name}", p.Name, "{handle}", p.Handle), Description: words.Text("preview.profileText"),
		URL: base + "/@" + p.Handle, Image: base + sitePicturePath, Unlisted: true,
	}
}

var previewStages = map[models.TournamentStatus]string{
	models.TournamentOpen: "preview.tournamentOpen", models.TournamentRunning: "preview.tournamentRunning",
	models.TournamentFinished: "preview.tournamentFinished", models.TournamentCancelled: "preview.tournamentCancelled",
}

func tournamentPreview(words web.Catalogue, base string, t *models.Tournament) web.Preview {
	return web.Preview{
		Title:       words.Text("preview.tournament", "{name}", t.Name, "{variant}", variantName(words, t.Games.Rules.Variant())),
		Description: withHouseRules(words, t.Games.Rules, words.Text(previewStages[t.Status])),
		URL:         base + "/t/" + t.ID, Image: base + sitePicturePath, Unlisted: true,
	}
}

func gamePreview(words web.Catalogue, base string, g *models.Game) web.Preview {
	return web.Preview{
		Title: previewTitle(words, g), Description: withHouseRules(words, g.Game.RuleSet(), previewStatus(words, g)), Unlisted: true,
		URL: base + "/g/" + g.ID, Image: fmt.Sprintf("%s/v1/games/%s/board.png?v=%d", base, g.ID, g.Version),
	}
}

// withHouseRules puts a game's setup first, as chat programs cut a description short.
func withHouseRules(words web.Catalogue, rules *engine.RuleSet, description string) string {
	setup := referee.SetupOf(rules)
	if setup.Goats == 0 {
		return description
	}
	return words.Text("preview.houseRules", "{tigers}", strconv.Itoa(len(setup.Tigers)), "{goats}", strconv.Itoa(setup.Goats),
		"{target}", strconv.Itoa(rules.Rules().CapturesToWin)) + " " + description
}

func joinerName(words web.Catalogue, g *models.Game) string {
	if level := g.Computer(); level != "" {
		return words.Text("preview.computer", "{level}", words.Level(level))
	}
	return g.Names[match.Joiner]
}

func previewTitle(words web.Catalogue, g *models.Game) string {
	variant := variantName(words, g.Game.RuleSet().Variant())
	switch {
	case g.Joined:
		return words.Text("preview.players", "{first}", g.Names[0], "{second}", joinerName(words, g), "{variant}", variant)
	case g.Status == match.Waiting:
		return words.Text("preview.invite", "{variant}", variant, "{name}", g.Names[0])
	default:
		return variant
	}
}

var (
	previewTurns = map[engine.Side]string{engine.Goats: "preview.goatsToPlay", engine.Tigers: "preview.tigersToPlay"}

	previewResults = map[engine.Outcome]string{
		{Winner: engine.Tigers, Reason: engine.Captures}:     "preview.captures",
		{Winner: engine.Tigers, Reason: engine.GoatsBlocked}: "preview.goatsBlocked",
		{Winner: engine.Tigers, Reason: referee.Timeout}:     "preview.goatsTimedOut",
		{Winner: engine.Tigers, Reason: referee.Resignation}: "preview.goatsResigned",
		{Winner: engine.Goats, Reason: engine.TigersTrapped}: "preview.tigersTrapped",
		{Winner: engine.Goats, Reason: referee.Timeout}:      "preview.tigersTimedOut",
		{Winner: engine.Goats, Reason: referee.Resignation}:  "preview.tigersResigned",
		{Winner: engine.Tigers, Reason: referee.Forfeit}:     "preview.goatsForfeited",
		{Winner: engine.Goats, Reason: referee.Forfeit}:      "preview.tigersForfeited",
		{Winner: engine.Tigers, Reason: referee.Ruling}:      "preview.ruledTigers",
		{Winner: engine.Goats, Reason: referee.Ruling}:       "preview.ruledGoats",
		{Draw: true, Reason: referee.Ruling}:                 "preview.ruledDraw",
		{Draw: true, Reason: engine.Repetition}:              "preview.repetition",
		{Draw: true, Reason: engine.NoCapture}:               "preview.noCapture",
		{Draw: true, Reason: referee.MoveLimit}:              "preview.moveLimit",
		{Draw: true, Reason: referee.Agreement}:              "preview.agreement",
	}
)

// previewStatus leaves out the clock, as a preview is kept long after it is made.
func previewStatus(words web.Catalogue, g *models.Game) string {
	switch {
	case g.Voided():
		return words.Text("preview.voided")
	case g.Status == match.Cancelled && g.Started():
		return words.Text("preview.aborted")
	case g.Status == match.Cancelled:
		return words.Text("preview.cancelled")
	case g.Status == match.Finished:
		return words.Text(previewResults[g.Result])
	case g.Status == match.Active:
		return words.Text(previewTurns[g.Game.Position().Turn()], "{number}", strconv.Itoa(g.Ply+1))
	case g.Joined:
		return words.Text("preview.starting")
	default:
		return words.Text("preview.waiting")
	}
}
