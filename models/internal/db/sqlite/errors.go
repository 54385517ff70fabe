package sqlite

// SQLite's primary result codes, which the two drivers name differently.
const (
	codeBusy     = 5
	codeLocked   = 6
	codeNoMemory = 7
	codeReadOnly = 8
	codeIO       = 10
	codeFull     = 13
	codeCantOpen = 14
	codeProtocol = 15
)

func (*driver) Transient(err error) string {
	switch resultCode(err) {
	case codeBusy, codeLocked, codeProtocol:
		return "the database is locked by another program"
	case codeFull:
		return "the server's disk is full"
	case codeIO, codeCantOpen, codeReadOnly, codeNoMemory:
		return "the server cannot use its disk"
	}
	return ""
}
