package search

import "arbiter/internal/rules/chess"

// node is what the choices about a position's moves rest on.
type node struct {
	ply, depth  int
	alpha, beta Score
	known       entry
	principal   bool // the window is open, so the line may be played
	expectsCut  bool
	improving   bool // the evaluation has risen since the side's last move
	searched    int
}

// alphaBeta is a principal variation search.
func (t *thread) alphaBeta(ply, depth int, alpha, beta Score, expectsCut bool) Score {
	if depth <= 0 {
		return t.quiesce(ply, alpha, beta)
	}
	f := t.frame(ply)
	p := &f.position
	f.pvLength = 0
	if !t.Visit(ply) || ply >= maxPly || t.isDrawn(ply) {
		return draw
	}
	n := node{ply: ply, depth: depth, principal: beta-alpha > 1, expectsCut: expectsCut}
	n.alpha = max(alpha, MatedAt(ply))
	n.beta = min(beta, -MatedAt(ply+1))
	if n.alpha >= n.beta {
		return n.alpha
	}
	if f.excluded != chess.NoMove {
		best, _ := t.searchMoves(&n, &f.lists[1])
		return best
	}
	n.known = t.table.probe(p.Key(), ply)
	trusted := !n.principal && n.known.depth >= depth && p.Halfmoves() < 90
	if trusted && n.known.bound.settles(n.known.score, n.alpha, n.beta) {
		return n.known.score
	}
	raw, guess := t.assess(f, n.known)
	n.improving = f.static > t.frame(ply-2).static
	t.frame(ply + 1).killer = chess.NoMove
	// The answers to the root's moves are always looked at, so that no mate in two stays hidden.
	if ply > 1 && !n.principal && !p.InCheck() && !n.beta.isMate() {
		if score, settled := t.shortcut(&n, guess); settled {
			return score
		}
	}
	if n.known.move == chess.NoMove && depth >= 4 && (n.principal || expectsCut) {
		n.depth-- // a position that no earlier iteration has met is unlikely to matter
	}
	firstAlpha := n.alpha
	best, move := t.searchMoves(&n, &f.lists[0])
	if t.Aborted {
		return draw
	}
	b := boundOf(best, firstAlpha, n.beta)
	quiet := !p.InCheck() && (move == chess.NoMove || isQuiet(p, move))
	if quiet && !best.isMate() && b.settles(best, f.static, f.static) {
		t.correct(p, n.depth, best-f.static)
	}
	t.table.store(p.Key(), ply, entry{move: move, score: best, static: raw, depth: n.depth, bound: b})
	return best
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// shortcut tries to settle a position without its moves: by a wide margin, or by passing.
func (t *thread) shortcut(n *node, guess Score) (Score, bool) {
	p := &t.frame(n.ply).position
	if p.OfColor(p.Turn()).Count() == 1 || p.OfColor(p.Turn().Other()).Count() == 1 {
		return 0, false // against a bare king the evaluation cannot tell how near mate or stalemate is
	}
	margin := t.parameters[reverseFutilityBase] + t.parameters[reverseFutilityPerDepth]*(n.depth-count(n.improving))
	if n.depth <= 8 && guess-Score(margin) >= n.beta {
		return (guess + n.beta) / 2, true
	}
	pieces := p.OfColor(p.Turn()) &^ (p.OfKind(chess.Pawn) | p.OfKind(chess.King))
	if n.depth < 3 || guess < n.beta || pieces == 0 || t.frame(n.ply-1).gesture == 0 {
		return 0, false
	}
	t.play(n.ply, chess.NoMove)
	depth := n.depth - (t.parameters[nullMoveBase]+t.parameters[nullMovePerDepth]*n.depth)/100
	depth -= min(int(guess-n.beta)/t.parameters[nullMoveEvalDivisor], 3)
	score := -t.alphaBeta(n.ply+1, depth, -n.beta, -n.alpha, !n.expectsCut)
	if score < n.beta || t.inZugzwang(n, depth) {
		return 0, false
	}
	if score.isMate() {
		return n.beta, true
	}
	return score, true
}

// inZugzwang checks a pass that looked good by searching the real moves,
// where there are few pieces to make a harmless one.
func (t *thread) inZugzwang(n *node, depth int) bool {
	p := &t.frame(n.ply).position
	before := t.frame(n.ply - 1)
	if (p.OfColor(p.Turn()) &^ p.OfKind(chess.Pawn)).Count() > 3 {
		return false
	}
	played := before.gesture
	before.gesture = 0 // which forbids another pass
	score := t.alphaBeta(n.ply, max(depth, 2), n.alpha, n.beta, false)
	before.gesture = played
	return score < n.beta
}

func (t *thread) searchMoves(n *node, list *moveList) (best Score, bestMove chess.Move) {
	f := t.frame(n.ply)
	list.fill(&f.position, true)
	if len(list.moves) == 0 {
		return withoutMoves(&f.position, n.ply), chess.NoMove
	}
	var buffer [48]chess.Move
	tried := buffer[:0]
	seen := 0
	best = -Infinity
	for n.alpha < n.beta && !t.Aborted {
		m, _ := t.pick(n.ply, list, n.known.move)
		if m == chess.NoMove {
			break
		}
		seen++
		if m == f.excluded || best > -mateZone && t.prunes(n, list, m, seen) {
			continue
		}
		extension, refuted := t.extension(n, m)
		if refuted {
			return n.beta, chess.NoMove
		}
		score := t.searchMove(n, m, extension)
		best = max(best, score)
		if score > n.alpha {
			n.alpha = score
			bestMove = m
			if n.principal {
				t.extendLine(n.ply, m)
			}
		}
		if score >= n.beta && !t.Aborted {
			t.learn(n.ply, n.depth, m, tried)
		} else if len(tried) < len(buffer) {
			tried = append(tried, m)
		}
	}
	if n.searched == 0 {
		return n.alpha, chess.NoMove // the excluded move is the only one
	}
	return best, bestMove
}

// prunes passes over a move that is late, futile, or loses material.
func (t *thread) prunes(n *node, list *moveList, m chess.Move, seen int) bool {
	f := t.frame(n.ply)
	p := &f.position
	if n.depth > 10 || n.alpha.isMate() || p.OfColor(p.Turn().Other()).Count() == 1 {
		return false
	}
	if checks(p, m) {
		return n.depth <= 1 && !gainsAtLeast(p, m, 0) // mates begin with checks that look absurd
	}
	if !isQuiet(p, m) {
		return !gainsAtLeast(p, m, -t.parameters[exchangeCapturePerDepth]*n.depth)
	}
	remaining := max(0, n.depth-t.baseReduction(n)/onePly)
	enough := t.parameters[lmpBase] + t.parameters[lmpPerDepthSquared]*n.depth*n.depth/100
	late := seen > enough/(2-count(n.improving))+1
	margin := t.parameters[futilityBase] + t.parameters[futilityPerDepth]*remaining
	futile := remaining <= 6 && f.static+Score(margin) <= n.alpha
	if !p.InCheck() && (late || futile) {
		list.dropQuiet(p)
		return true
	}
	if remaining <= 3 && t.quietHistory(n.ply, m) < -t.parameters[historyPruningPerDepth]*n.depth {
		return true
	}
	affordable := t.parameters[exchangeQuietBase] + t.parameters[exchangeQuietPerDepthSquared]*remaining*remaining
	return !gainsAtLeast(p, m, -affordable)
}

// extension looks deeper at the table's move if all others fall well short of it.
// If instead another is good enough as well, the position is refuted twice over.
func (t *thread) extension(n *node, m chess.Move) (plies int, refuted bool) {
	known := n.known
	if m != known.move || n.depth < 6 || n.ply >= 2*t.Iteration {
		return 0, false
	}
	if known.depth < n.depth-3 || known.bound&lowerBound == 0 || known.score.isMate() {
		return 0, false
	}
	f := t.frame(n.ply)
	bar := known.score - Score(t.parameters[singularPerDepth]*n.depth/100)
	f.excluded = m
	rest := t.alphaBeta(n.ply, (n.depth-1)/2, bar-1, bar, n.expectsCut)
	f.excluded = chess.NoMove
	switch {
	case rest < bar:
		farShort := rest < bar-Score(t.parameters[singularDoubleMargin])
		return 1 + count(!n.principal && farShort && n.ply < t.Iteration), false
	case known.score >= n.beta:
		return -1, bar >= n.beta && !n.principal
	}
	return 0, false
}

// searchMove gives a late move less depth and no window, and searches it again if it surprises.
func (t *thread) searchMove(n *node, m chess.Move, extension int) (score Score) {
	f := t.frame(n.ply)
	isCheck := t.play(n.ply, m).InCheck()
	depth := n.depth - 1 + extension
	if isCheck && extension == 0 && n.ply < 2*t.Iteration && gainsAtLeast(&f.position, m, 0) {
		depth++
	}
	if n.searched > 0 {
		reduced := depth
		if n.depth >= 3 && n.searched >= 1+count(n.principal) {
			reduced = min(max(depth-t.reduction(n, m, isCheck), 1), depth)
		}
		score = -t.alphaBeta(n.ply+1, reduced, -n.alpha-1, -n.alpha, reduced < depth || !n.expectsCut)
		if score > n.alpha && reduced < depth {
			score = -t.alphaBeta(n.ply+1, depth, -n.alpha-1, -n.alpha, !n.expectsCut)
		}
	}
	n.searched++
	if n.searched == 1 || n.principal && score > n.alpha {
		score = -t.alphaBeta(n.ply+1, depth, -n.beta, -n.alpha, !n.principal && !n.expectsCut)
	}
	return score
}
