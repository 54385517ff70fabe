package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/models"
)

// BanPlayer shuts a player out.
func (s *Server) BanPlayer(c echo.Context, player api.PlayerRef, _ api.BanPlayerParams) error {
	return s.writeWithNote(c, func(tx *models.Tx, note string) (reply, error) { return replyWithDossier(tx.Ban(player, note)) })
}

// UnbanPlayer lets a player in again.
func (s *Server) UnbanPlayer(c echo.Context, player api.PlayerRef, _ api.UnbanPlayerParams) error {
	return s.writeWithNote(c, func(tx *models.Tx, note string) (reply, error) { return replyWithDossier(tx.Unban(player, note)) })
}

// RenamePlayer replaces a player's name or handle.
func (s *Server) RenamePlayer(c echo.Context, player api.PlayerRef, _ api.RenamePlayerParams) error {
	body, err := decode[api.RenameRequest](c)
	if err != nil {
		return err
	}
	var f form
	name, handle := field(&f, "/name", body.Name, allowedName), field(&f, "/handle", body.Handle, allowedHandle)
	note := field(&f, "/note", &body.Note, input.Note)
	if body.Name == nil && body.Handle == nil {
		f.addError("/name", cause.FieldMissing.New("there is nothing to replace; give a name, a handle or both"))
	}
	if err := f.err(); err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		return replyWithDossier(tx.ImposeNames(player, name, handle, *note))
	})
}

// CreateRecovery makes a link that signs a player in.
func (s *Server) CreateRecovery(c echo.Context, player api.PlayerRef, _ api.CreateRecoveryParams) error {
	return s.writeWithNote(c, func(tx *models.Tx, note string) (reply, error) {
		r, err := tx.CreateRecovery(player, note)
		return replyWith(http.StatusCreated, api.Recovery{URL: s.baseURL(c) + "/sign-in#" + r.Code, Code: r.Code, ExpiresAt: api.Time(r.ExpiresAt)}), err
	})
}

// RuleOnGame sets a game's result.
func (s *Server) RuleOnGame(c echo.Context, id api.GameID, _ api.RuleOnGameParams) error {
	body, err := decode[api.RulingRequest](c)
	if err != nil {
		return err
	}
	var f form
	result := field(&f, "/result", &body.Result, oneOf(match.GoatsWin, match.TigersWin, match.Drawn, match.Void))
	note := field(&f, "/note", &body.Note, input.Note)
	if err := f.err(); err != nil {
		return err
	}
	return s.changeGame(c, body, func(tx *models.Tx) (*models.Game, error) {
		return tx.RuleOn(id, match.Rule{Result: *result, Note: *note})
	})
}

// writeWithNote is write for a request whose body holds only the operator's note.
func (s *Server) writeWithNote(c echo.Context, prepare func(tx *models.Tx, note string) (reply, error)) error {
	body, err := decode[api.NoteRequest](c)
	if err != nil {
		return err
	}
	var f form
	note := field(&f, "/note", &body.Note, input.Note)
	if err := f.err(); err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) { return prepare(tx, *note) })
}

func replyWithDossier(d models.Dossier, err error) (reply, error) {
	return replyWith(http.StatusOK, dossierView(d)), err
}
