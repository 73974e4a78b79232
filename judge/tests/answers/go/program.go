// expect: runtime-error line 10 input [2,2] problem knight-moves
package main

import "./geometry"

func main() {
	var x, y int
	fmt.Scan(&x, &y)
	if x == 2 && y == 2 {
		panic("no formula")
	}
	fmt.Println(geometry.Moves(x, y))
}
