package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/version"
)

func commands() []*cli.Command {
	return []*cli.Command{
		demoCommand(), initCommand(), runCommand(), sprtCommand(), listCommand(), standingsCommand(), exportCommand(),
		serveCommand(), forfeitsCommand(), importCommand(), ratingsCommand(), statsCommand(),
		checkCommand(), bookCommand(), chess960Command(), judgeCommand(), perftCommand(), engineCommand(),
		workerCommand(), fastchessCommand(), cutechessCommand(),
	}
}

func runApp(args []string) error {
	app := &cli.App{
		Name:                      "arbiter",
		Usage:                     "play chess engines against each other, and say which is stronger",
		Version:                   version.Number,
		Commands:                  commands(),
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {}, // only main exits
		OnUsageError:              usageError,
		Action:                    chooseCommand,
	}
	adopt(app.Commands)
	arranged, err := flagsFirst(app.Commands, args[1:])
	if err != nil {
		return err
	}
	err = app.Run(append([]string{args[0]}, arranged...))
	if _, fromLibrary := err.(cli.ExitCoder); fromLibrary { //nolint:errorlint // a wrapped error may have an ExitCode method of its own
		return fail.Input(err)
	}
	return err
}

func adopt(commands []*cli.Command) {
	for _, command := range commands {
		command.OnUsageError, command.HideHelpCommand = usageError, true
		if command.Action == nil {
			command.Action = chooseCommand
		}
		adopt(command.Subcommands)
	}
}

func usageError(c *cli.Context, err error, _ bool) error {
	return fail.Inputf("%w; see %s --help", err, c.Command.HelpName)
}

// chooseCommand runs where a command was expected and none was recognised.
func chooseCommand(c *cli.Context) error {
	var names []string
	for _, command := range c.Command.Subcommands {
		names = append(names, command.Name)
	}
	if c.Args().Present() {
		return fail.Inputf("unknown command %q; %s", c.Args().First(), text.Suggest(c.Args().First(), names))
	}
	return fail.Inputf("name a command: %s; see %s --help", strings.Join(names, ", "), c.Command.HelpName)
}

// flagsFirst moves a command's flags before its arguments, since the library stops reading flags at the first argument.
func flagsFirst(commands []*cli.Command, args []string) ([]string, error) {
	at := slices.IndexFunc(commands, func(c *cli.Command) bool { return len(args) > 0 && c.HasName(args[0]) })
	if at < 0 || commands[at].SkipFlagParsing {
		return args, nil
	}
	command := commands[at]
	if len(command.Subcommands) > 0 {
		rest, err := flagsFirst(command.Subcommands, args[1:])
		return append(args[:1:1], rest...), err
	}
	takesValue, names := map[string]bool{"help": false, "h": false}, []string{"--help"}
	for _, flag := range command.Flags {
		_, isSwitch := flag.(*cli.BoolFlag)
		for _, name := range flag.Names() {
			takesValue[name] = !isSwitch
		}
		names = append(names, "--"+flag.Names()[0])
	}
	flags, operands := args[:1:1], []string{"--"}
	for rest := args[1:]; len(rest) > 0; rest = rest[1:] {
		name, _, hasValue := strings.Cut(strings.TrimLeft(rest[0], "-"), "=")
		switch wantsValue, known := takesValue[name]; {
		case rest[0] == "--":
			return slices.Concat(flags, operands, rest[1:]), nil
		case len(rest[0]) < 2 || rest[0][0] != '-':
			operands = append(operands, rest[0])
		case !known:
			return nil, fail.Inputf("%s has no flag %s; %s", command.Name, rest[0], text.Suggest("--"+name, names))
		case name == "help" || name == "h":
			return []string{args[0], "--help"}, nil
		case !wantsValue || hasValue:
			flags = append(flags, rest[0])
		case len(rest) == 1:
			return nil, fail.Inputf("the flag %s needs a value", rest[0])
		default:
			flags, rest = append(flags, rest[:2]...), rest[1:]
		}
	}
	return append(flags, operands...), nil
}
