package diagram

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"strconv"
)

// SVG writes the picture as a file that needs no other.
func (p *Picture) SVG() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[1]d" viewBox="0 0 %[1]d %[1]d" role="img">`, pictureSize)
	fmt.Fprintf(&out, "\n<title>%s</title>\n", html.EscapeString(p.title))
	defined := map[*figure]bool{}
	for _, s := range p.stamps {
		if s.name == "" {
			writeShapes(&out, s.shapes)
			continue
		}
		if !defined[s.figure] {
			defined[s.figure] = true
			fmt.Fprintf(&out, "<defs><g id=%q>\n", s.name)
			writeShapes(&out, s.shapes)
			out.WriteString("</g></defs>\n")
		}
		fmt.Fprintf(&out, `<use href="#%s" transform="translate(%.1f %.1f) scale(%.3f)"/>`+"\n", s.name, s.origin.x, s.origin.y, s.scale)
	}
	out.WriteString("</svg>\n")
	return out.Bytes()
}

func writeShapes(out *bytes.Buffer, shapes []shape) {
	for _, s := range shapes {
		out.WriteString(`<path d="`)
		for _, part := range s.outline {
			out.WriteByte(part.command)
			for _, p := range part.points {
				writeNumber(out, p.x)
				writeNumber(out, p.y)
			}
		}
		fmt.Fprintf(out, `" fill="#%02x%02x%02x"`, s.fill.R, s.fill.G, s.fill.B)
		if s.fill.A < 0xff {
			fmt.Fprintf(out, ` opacity="%.2f"`, float64(s.fill.A)/0xff)
		}
		out.WriteString("/>\n")
	}
}

func writeNumber(out *bytes.Buffer, n float64) {
	out.Write(strconv.AppendFloat(out.AvailableBuffer(), math.Round(n*10)/10, 'f', -1, 64))
	out.WriteByte(' ')
}
