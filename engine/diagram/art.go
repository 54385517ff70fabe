package diagram

import (
	_ "embed" // for the animals
	"encoding/xml"
	"fmt"
	"regexp"
	"strconv"
	"sync"
)

// The animals, as SVG files of flat paths in a square of 100.
var (
	//go:embed art/tiger.svg
	TigerSVG []byte
	//go:embed art/goat.svg
	GoatSVG []byte
)

const artSize = 100

var (
	tiger = sync.OnceValue(func() *figure { return must(parseArt("tiger", TigerSVG)) })
	goat  = sync.OnceValue(func() *figure { return must(parseArt("goat", GoatSVG)) })
)

// must is for what is built into the program, where a failure is a bug that the tests find.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// parseArt reads the little of SVG that the animals use: paths with a fill such as #c2561a.
func parseArt(name string, file []byte) (*figure, error) {
	var document struct {
		Paths []struct {
			Data string `xml:"d,attr"`
			Fill string `xml:"fill,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal(file, &document); err != nil {
		return nil, err
	}
	art := &figure{name: name}
	for _, element := range document.Paths {
		outline, err := parsePath(element.Data)
		if err != nil {
			return nil, err
		}
		var fill uint32
		if _, err := fmt.Sscanf(element.Fill, "#%x", &fill); err != nil || len(element.Fill) != len("#rrggbb") {
			return nil, fmt.Errorf("the fill %q is not #rrggbb", element.Fill)
		}
		art.shapes = append(art.shapes, shape{outline, rgb(fill)})
	}
	return art, nil
}

var (
	pathCommand = regexp.MustCompile(`[A-Za-z][^A-Za-z]*`)
	pathNumber  = regexp.MustCompile(`-?\d*\.?\d+`)
	pointsTaken = map[byte]int{'M': 1, 'L': 1, 'Q': 2, 'C': 3, 'Z': 0}
)

func parsePath(data string) (outline path, err error) {
	for _, command := range pathCommand.FindAllString(data, -1) {
		numbers := pathNumber.FindAllString(command, -1)
		count, known := pointsTaken[command[0]]
		if !known || len(numbers) != 2*count {
			return nil, fmt.Errorf("%q is not one absolute M, L, Q, C or Z", command)
		}
		points := make([]xy, count)
		for i := range points {
			points[i] = xy{must(strconv.ParseFloat(numbers[2*i], 64)), must(strconv.ParseFloat(numbers[2*i+1], 64))}
		}
		outline = append(outline, segment{command[0], points})
	}
	return outline, nil
}
