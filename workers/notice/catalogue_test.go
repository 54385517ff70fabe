package notice

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models"
)

const englishPath = "locales/en.json"

var (
	site = Site{Host: "games.test", BaseURL: "https://games.test"}
	now  = time.Date(2027, time.January, 1, 10, 0, 0, 0, time.UTC)
)

func readCatalogue(t *testing.T, path string) (tag string, messages map[string]*i18n.Message) {
	data, err := locales.ReadFile(path)
	require.NoError(t, err)
	file, err := i18n.ParseMessageFileBytes(data, path, nil)
	require.NoError(t, err)
	messages = map[string]*i18n.Message{}
	for _, message := range file.Messages {
		messages[message.ID] = message
	}
	return file.Tag.String(), messages
}

// captures returns the distinct texts of a pattern's first group, in order.
func captures(pattern, text string) (found []string) {
	for _, groups := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, groups[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryCatalogueHasExactlyTheKeysOfTheCode(t *testing.T) {
	sources, err := filepath.Glob("*.go")
	require.NoError(t, err)
	var code []byte
	for _, source := range sources {
		if !strings.HasSuffix(source, "_test.go") {
			text, err := os.ReadFile(source)
			require.NoError(t, err)
			code = append(code, text...)
		}
	}
	used := captures(`"([a-z-]+\.[a-z.-]+)"`, string(code))
	_, english := readCatalogue(t, englishPath)
	paths, err := fs.Glob(locales, "locales/*.json")
	require.NoError(t, err)
	assert.Len(t, paths, len(models.Languages))
	for _, path := range paths {
		tag, messages := readCatalogue(t, path)
		assert.Contains(t, models.Languages, tag, "no player can choose it")
		require.ElementsMatch(t, used, slices.Collect(maps.Keys(messages)), path)
		for key, message := range messages {
			checkPlaceholders(t, tag, message, english[key])
		}
	}
}

func checkPlaceholders(t *testing.T, tag string, message, english *i18n.Message) {
	const placeholder = `{{(.*?)}}`
	want := captures(placeholder, english.Other)
	assert.Equal(t, want, captures(placeholder, message.Other), "%s: %s", tag, message.ID)
	for _, form := range []string{message.Zero, message.One, message.Two, message.Few, message.Many} {
		if form != "" { // it may spell out its number
			assert.ElementsMatch(t, want, captures(placeholder, form+"{{.Count}}"), "%s: %s", tag, message.ID)
		}
	}
	counts := []any{nil}
	if slices.Contains(want, ".Count") {
		counts = []any{0, 1, 2, 3, 5, 11, 21, 100} // enough to need each plural form of a language
	}
	for _, count := range counts {
		_, err := site.In(tag).localizer.Localize(&i18n.LocalizeConfig{MessageID: message.ID, PluralCount: count})
		assert.NoError(t, err, "%s: %s", tag, message.ID)
	}
}

// everything returns the text of every kind of notice and mail to Asha, a line each.
func everything(t *testing.T, w Writer) string {
	variant := engine.Variants()[0]
	rules, err := variant.With(variant.DefaultRules())
	require.NoError(t, err)
	active := models.Game{Match: match.Match{
		ID: "1", Status: match.Active, Players: [2]string{"asha", "ravi"}, Joined: true, Side: match.PlayGoats, Game: rules.NewGame(rules.Start()),
		Clock: match.Clock{Deadline: now.Add(time.Hour)}, DrawOffer: match.Offer{Open: true, By: match.Joiner}, TakebackOffer: match.Offer{Open: true, By: match.Joiner},
	}}
	active.Names = [2]string{"Asha", "Ravi"}
	var lines []string
	tell := func(game models.Game, eventType, player string) {
		n := w.Event(&models.Event{Event: match.Event{Type: eventType, Player: player, Ply: new(0), Reason: game.CancelReason, DeclineReason: game.DeclineReason, Text: game.RulingNote}}, &game, "asha", now)
		lines = append(lines, n.Subject, n.Text)
	}
	tell(active, match.TurnStarted, "asha")
	tell(active, match.TurnReminder, "asha")
	for _, left := range []time.Duration{time.Minute, time.Hour, 48 * time.Hour} {
		paused := active
		paused.LastMove, paused.Clock.AwayUntil[match.Creator], paused.Clock.Deadline = "c3", now.Add(time.Hour), now.Add(time.Hour+left)
		tell(paused, match.TurnStarted, "asha")
	}
	for _, eventType := range []string{match.DrawOffered, match.TakebackOffered, match.RematchOffered, match.MessageSent, match.GameClaimed} {
		tell(active, eventType, "ravi")
	}
	game := active
	game.Status = match.Waiting
	tell(game, match.PlayerJoined, "ravi")
	game.Joined = false
	tell(game, match.ChallengeCreated, "ravi")
	village, err := engine.Variants()[1].WithSetup(engine.Setup{Tigers: []string{"c0"}, Goats: 5})
	require.NoError(t, err)
	game.Game = village.DefaultRuleSet().NewGame(village.DefaultRuleSet().Start())
	tell(game, match.ChallengeCreated, "ravi")
	for reason := range resultKeys {
		for _, game.Result = range []engine.Outcome{{Reason: reason, Draw: true}, {Reason: reason, Winner: engine.Goats}, {Reason: reason, Winner: engine.Tigers}} {
			tell(game, match.GameFinished, "")
			tell(game, match.GameRuled, "")
		}
	}
	game.CancelReason = declined
	for _, game.DeclineReason = range append(slices.Collect(maps.Keys(declineKeys)), "") {
		tell(game, match.GameCancelled, "ravi")
	}
	game.CancelReason = aborted
	tell(game, match.GameCancelled, "ravi")
	game.CancelReason, game.RulingNote = "ruling", "A note."
	tell(game, match.GameRuled, "")
	game.Fixture.TournamentID = "2"
	tell(game, match.GameRuled, "")
	others := []Notice{w.Summary(nil, true), w.Summary(nil, false)}
	news := []models.InboxEvent{
		{Type: models.TournamentRound}, {Type: models.TournamentRound, Games: 2, StartsAt: now}, {Type: models.TournamentEnded, Rank: 1},
		{Type: models.LadderChallenged}, {Type: models.LadderMoved},
	}
	for _, reason := range slices.Concat(slices.Collect(maps.Keys(calledOffKeys)), slices.Collect(maps.Keys(outKeys))) {
		news = append(news, models.InboxEvent{Type: models.TournamentCalledOff, Reason: reason}, models.InboxEvent{Type: models.TournamentLeft, Reason: reason})
	}
	for _, event := range news {
		event.TournamentID = "2"
		others = append(others, w.Inbox(&event))
	}
	for eventType := range inboxKeys {
		others = append(others, w.Inbox(&models.InboxEvent{Type: eventType}))
	}
	for _, n := range others {
		lines = append(lines, n.Subject, n.Text)
	}
	back := w.NoticeMail(w.VacationEnded([]*models.Game{&active}, "asha", now), "0")
	lines = append(lines, w.ratingChange(1), w.Test().Text, back.Subject, back.Body)
	for _, purpose := range []models.Purpose{models.Confirmation, models.SignIn} {
		mail := w.AuthMail(&models.AuthMail{Purpose: purpose, Codes: []models.PlayerCode{{Code: "0"}}})
		lines = append(lines, mail.Subject, mail.Body)
	}
	return strings.Join(lines, "\n")
}

func TestTheCodeFillsEveryPlaceholder(t *testing.T) {
	assert.NotContains(t, everything(t, site.In(DefaultLanguage)), "<no value>")
}

func TestAFileIsAllThatATranslationNeeds(t *testing.T) {
	_, english := readCatalogue(t, englishPath)
	var entries, sentenceKeys []string
	for key := range english {
		entries = append(entries, `"`+key+`": "«`+key+`»"`)
		if !strings.HasPrefix(key, "layout.") && !strings.HasPrefix(key, "variant.") { // these only fill placeholders
			sentenceKeys = append(sentenceKeys, key)
		}
	}
	japanese := fstest.MapFS{"locales/ja.json": {Data: []byte("{" + strings.Join(entries, ",") + "}")}}
	text := everything(t, Writer{site: site, localizer: i18n.NewLocalizer(mustLoad(japanese), "ja-JP")})
	assert.ElementsMatch(t, sentenceKeys, captures(`«(.*?)»`, text), "every sentence is said")
	assert.Empty(t, regexp.MustCompile(`«.*?»|https://\S+|\s`).ReplaceAllString(text, ""), "and nothing else")
}

func TestAnUnknownLanguageGetsEnglish(t *testing.T) {
	assert.Equal(t, "This is a test. News of your games will appear here.", site.In("tlh").Test().Text)
}

func TestAReturnGivesTheRightDeadlineBeforeItsGamesHaveFollowed(t *testing.T) {
	game := func(clock match.Clock) *models.Game {
		return &models.Game{Match: match.Match{Players: [2]string{"asha", "ravi"}, Clock: clock}}
	}
	until := now.AddDate(0, 0, 20)
	games := []*models.Game{
		game(match.Clock{Deadline: now.Add(5 * time.Hour)}),
		game(match.Clock{Deadline: until.Add(2 * time.Hour), AwayUntil: [2]time.Time{until}}),
		game(match.Clock{}),
	}
	assert.Equal(t, "Your vacation is over, and 3 games await your move. Your nearest deadline is Fri 1 Jan 12:00 UTC.",
		site.In(DefaultLanguage).VacationEnded(games, "asha", now).Text)
}
