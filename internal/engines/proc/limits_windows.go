package proc

// OpenFiles knows of no limit, since Windows allows millions of handles.
func OpenFiles() (open, limit int) { return 0, 0 }
