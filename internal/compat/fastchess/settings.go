// Package fastchess takes the command line of fastchess, and answers with its output, PGN and state file.
package fastchess

import (
	"arbiter/internal/compat/dropin"
	"arbiter/rating"
)

// Version is the release whose command line this is.
const Version = "1.8.2"

// The words of each choice, in the order of the numbers that the state file has for them.
var (
	notations = []string{"san", "lan", "uci"}
	logLevels = []string{"all", "trace", "info", "warn", "err", "fatal"}
)

// The numbers that the state file has for some choices.
const (
	randomOrder     = 0
	sequentialOrder = 1
	pgnFormat       = 1
	noBookFormat    = 2
	cutechessFormat = 1
	gauntletType    = 1
	chess960Variant = 1
	onlyWins        = 1
	onlyDraws       = 2
	infoLevel       = 2
	warnLevel       = 3
)

// usualWaitMS is the default of -ucinewgame-ms and -ping-ms.
const usualWaitMS = 60_000

// settings are a command line. They have the layout of fastchess's state file, so that -config reads either tool's.
type settings struct {
	Resign struct {
		Moves    int  `json:"move_count"`
		Score    int  `json:"score"`
		TwoSided bool `json:"twosided"`
		Enabled  bool `json:"enabled"`
	} `json:"resign"`
	Draw struct {
		AfterMove int  `json:"move_number"`
		Moves     int  `json:"move_count"`
		Score     int  `json:"score"`
		Enabled   bool `json:"enabled"`
	} `json:"draw"`
	MaxMoves struct {
		Moves   int  `json:"move_count"`
		Enabled bool `json:"enabled"`
	} `json:"maxmoves"`
	Tables struct {
		Folders     string `json:"syzygy_dirs"`
		Men         int    `json:"max_pieces"`
		IgnoreFifty bool   `json:"ignore_50_move_rule"`
		Enabled     bool   `json:"enabled"`
		Only        int    `json:"only,omitempty"` // onlyWins or onlyDraws; 0: both
	} `json:"tb_adjudication"`
	Opening struct {
		File   string `json:"file"`
		Format int    `json:"format"`
		Order  int    `json:"order"`
		Plies  int    `json:"plies"`
		Start  int    `json:"start"`
	} `json:"opening"`
	PGN pgnSettings `json:"pgn"`
	EPD struct {
		File   string `json:"file"`
		Append bool   `json:"append_file"`
	} `json:"epd"`
	SPRT struct {
		rating.SPRT
		Enabled bool `json:"enabled"`
	} `json:"sprt"`
	StateFile        string  `json:"config_name"`
	Output           int     `json:"output"`
	Seed             *uint64 `json:"seed"`
	Variant          int     `json:"variant"`
	Type             int     `json:"type"`
	Seeds            int     `json:"gauntlet_seeds"`
	RatingInterval   int     `json:"ratinginterval"`
	ScoreInterval    int     `json:"scoreinterval"`
	Wait             int     `json:"wait"`
	Autosave         int     `json:"autosaveinterval"`
	Games            int     `json:"games"`
	Rounds           int     `json:"rounds"`
	Concurrency      int     `json:"concurrency"`
	ForceConcurrency bool    `json:"force_concurrency"`
	Recover          bool    `json:"recover"`
	NoSwap           bool    `json:"noswap"`
	Reverse          bool    `json:"reverse"`
	Pairs            bool    `json:"report_penta"`
	Affinity         bool    `json:"affinity"`
	CheckMates       bool    `json:"check_mate_pvs"`
	ShowLatency      bool    `json:"show_latency"`
	Log              struct {
		File     string `json:"file"`
		Level    int    `json:"level"`
		Append   bool   `json:"append_file"`
		Compress bool   `json:"compress"`
		Realtime bool   `json:"realtime"`
		Traffic  bool   `json:"engine_coms"`
	} `json:"log"`
	Engines []engineSettings         `json:"engines"`
	Scores  map[string]*dropin.Score `json:"stats"` // by "FIRST vs SECOND"
	Own     ownSettings              `json:"arbiter"`
}

type pgnSettings struct {
	Lines    []string `json:"additional_lines_rgx"`
	Event    string   `json:"event_name"`
	Site     string   `json:"site"`
	File     string   `json:"file"`
	Notation int      `json:"notation"`
	Append   bool     `json:"append_file"`
	Nodes    bool     `json:"track_nodes"`
	SelDepth bool     `json:"track_seldepth"`
	NPS      bool     `json:"track_nps"`
	HashFull bool     `json:"track_hashfull"`
	TBHits   bool     `json:"track_tbhits"`
	TimeLeft bool     `json:"track_timeleft"`
	Latency  bool     `json:"track_latency"`
	PV       bool     `json:"track_pv"`
	Min      bool     `json:"min"`
	CRC      bool     `json:"crc"`
}

type engineSettings struct {
	Name    string      `json:"name"`
	Dir     string      `json:"dir"`
	Command string      `json:"cmd"`
	Args    string      `json:"args"`
	Restart bool        `json:"restart"`
	Options [][2]string `json:"options"`
	Limit   struct {
		Clock struct { // in milliseconds
			Increment int64 `json:"increment"`
			MoveTime  int64 `json:"fixed_time"`
			Time      int64 `json:"time"`
			Moves     int   `json:"moves"`
			Margin    int64 `json:"timemargin"`
		} `json:"tc"`
		Nodes int64 `json:"nodes"`
		Depth int   `json:"plies"`
	} `json:"limit"`
	Variant int `json:"variant"`

	// undone is the st=, with its margin, that a later tc= has replaced.
	undone struct{ moveTime, margin int64 }
}

// ownSettings are what fastchess does not save.
type ownSettings struct {
	DB        string  `json:"db,omitempty"`
	CPUs      []int   `json:"cpus,omitempty"`
	Strict    bool    `json:"strict"`
	OneLine   bool    `json:"test_env"`
	StartupMS int     `json:"startup_ms"`
	NewGameMS int     `json:"ucinewgame_ms"`
	PingMS    int     `json:"ping_ms"`
	Played    *played `json:"played,omitempty"`
}

func defaults() *settings {
	s := &settings{
		StateFile:      "config.json",
		Seeds:          1,
		RatingInterval: 10,
		ScoreInterval:  1,
		Autosave:       20,
		Games:          2,
		Rounds:         2,
		Concurrency:    1,
		Pairs:          true,
		PGN:            pgnSettings{Lines: []string{}, Event: "Fastchess Tournament", Site: "?", Append: true},
		Own:            ownSettings{StartupMS: 10_000, NewGameMS: usualWaitMS, PingMS: usualWaitMS},
	}
	s.Resign.Moves = 1
	s.Draw.Moves = 1
	s.MaxMoves.Moves = 1
	s.Opening.Format = noBookFormat
	s.Opening.Order = sequentialOrder
	s.Opening.Plies = -1
	s.Opening.Start = 1
	s.EPD.Append = true
	s.SPRT.Model = rating.Normalized
	s.Log.Level = warnLevel
	s.Log.Append = true
	s.Log.Realtime = true
	return s
}
