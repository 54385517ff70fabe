package handlers_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/routers"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// callerKind is who sends a request. Each request is about Asha's things, or her game with Ravi.
type callerKind string

const (
	byNobody   callerKind = "nobody"    // no token
	byStranger callerKind = "stranger"  // a third player
	byAdmin    callerKind = "admin"     // the operator
	byReadOnly callerKind = "read-only" // Asha, with such a token
	byPlay     callerKind = "play"      // likewise
	byFull     callerKind = "full"      // likewise
	byOpponent callerKind = "opponent"  // Ravi
	byBlocked  callerKind = "blocked"   // Ravi, once Asha has blocked him
	byBanned   callerKind = "banned"    // Asha, once the operator has banned her
)

// callerKinds has those first who are mostly refused, so that they share a scene.
var callerKinds = []callerKind{byNobody, byStranger, byReadOnly, byAdmin, byOpponent, byPlay, byFull, byBlocked, byBanned}

// denial is the status and code of a refusal.
type denial struct {
	status int
	code   string
}

// access says who is refused, and how. Everyone else succeeds.
type access map[callerKind]denial

func (a access) but(d denial, callers ...callerKind) access {
	narrowed := maps.Clone(a)
	for _, caller := range callers {
		narrowed[caller] = d
	}
	return narrowed
}

// callersRow is a request that succeeds for those entitled to it. A $name in it is a prop of the scene.
type callersRow struct {
	method, path, body string
	status             int
	access             access
	props              []string
}

func callRow(request, body string, status int, who access) callersRow {
	method, path, _ := strings.Cut(request, " ")
	return callersRow{method: method, path: path, body: body, status: status, access: who}
}

// given names props that the request needs but doesn't mention.
func (row callersRow) given(props ...string) callersRow {
	row.props = props
	return row
}

// operation returns nil if the spec has none for the row.
func (row callersRow) operation() *routers.Route {
	_, pattern := loadContract().mux.Handler(httptest.NewRequest(row.method, row.path, nil))
	return loadContract().operations[pattern]
}

func TestEveryOperationHasARowOfCallers(t *testing.T) {
	t.Parallel()
	covered := map[*routers.Route]bool{}
	for _, row := range callersTable {
		covered[row.operation()] = true
	}
	for pattern, operation := range loadContract().operations {
		assert.True(t, covered[operation], "%s has no row in callers_table_test.go", pattern)
	}
}

func TestEveryOperationAgainstEveryCaller(t *testing.T) {
	t.Parallel()
	const rowsPerDatabase = 8 // a new one is slow to make, and a full one slow to compare
	for i, rows := range slices.Collect(slices.Chunk(callersTable, rowsPerDatabase)) {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			stage := newStage(t)
			for _, row := range rows {
				require.NotNil(t, row.operation(), "%s %s is not in the spec", row.method, row.path)
				stage.run(row.operation().Operation.OperationID, func() { row.check(stage) })
			}
		})
	}
}

// check sends the request as each caller. A scene serves until something has changed it.
func (row callersRow) check(stage *stage) {
	readsOnly := row.method == http.MethodGet || row.operation().Operation.Extensions["x-reads-only"] == true
	var s *scene
	for _, caller := range callerKinds {
		denied, refused := row.access[caller]
		harmless := refused || readsOnly
		passed := stage.run(string(caller), func() {
			if s == nil {
				s = stage.newScene()
			}
			for _, name := range row.props {
				s.prop(name)
			}
			path, body := os.Expand(row.path, s.prop), os.Expand(row.body, s.prop)
			token := s.tokenOf(caller)
			if !harmless {
				stage.call(row.method, path, token, body).is(row.status)
				return
			}
			before := stage.contents(stage.t)
			if answer := stage.call(row.method, path, token, body); refused {
				answer.problem(denied.status, denied.code)
			} else {
				answer.is(row.status)
			}
			assert.Equal(stage.t, before, stage.contents(stage.t), "the request changed the database")
		})
		if !passed || !harmless || caller == byBlocked {
			s = nil
		}
	}
}

// call is do, except that it hangs up on a stream once that has begun.
func (h *harness) call(method, path, token, body string) response {
	h.t.Helper()
	ctx, hangUp := context.WithCancel(h.t.Context())
	defer hangUp()
	request := httptest.NewRequestWithContext(ctx, method, path, strings.NewReader(body))
	if token != anonymous {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	client := briefListener{httptest.NewRecorder(), hangUp}
	h.server.ServeHTTP(client, request)
	r := response{t: h.t, request: method + " " + path, status: client.Code, header: client.Header(), body: client.Body.String()}
	if !client.streams() {
		assert.NoError(h.t, checkContract(request.WithContext(h.t.Context()), r), "%s", r)
	}
	return r
}

type briefListener struct {
	*httptest.ResponseRecorder
	hangUp func()
}

func (l briefListener) streams() bool { return l.Header().Get("Content-Type") == "text/event-stream" }

func (l briefListener) Flush() {
	if l.streams() {
		l.hangUp()
	}
}
