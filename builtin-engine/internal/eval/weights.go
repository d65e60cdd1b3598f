package eval

var weights = Untuned()
