package dice

import "fmt"

// The limits of a roll.
const (
	// MaxDice is the most dice in one roll, Wild Dice included.
	MaxDice = 1000
	// MaxSides is the most sides of a die. The fewest is 2.
	MaxSides = 1000
	// MaxLength is the most characters in a notation.
	MaxLength = 500
	// MaxDepth is the most levels of brackets.
	MaxDepth = 16
	// MaxNumber bounds every written number and the modifier, either way.
	MaxNumber = 1_000_000
	// MaxTotal bounds a total and every step towards it, either way.
	MaxTotal = 1_000_000_000
	// MaxAces is the most times that one die may ace.
	MaxAces = 100
)

// Reason says why a notation or a roll was refused.
type Reason string

// The reasons of an [Error].
const (
	BadSyntax     Reason = "the notation cannot be read"
	NoDice        Reason = "there are no dice"
	BadSides      Reason = "a die has too few or too many sides"
	BadKeep       Reason = "it keeps none, or more than there are"
	MixedResults  Reason = "separate results cannot be combined in this way"
	TooManyDice   Reason = "there are too many dice"
	TooLong       Reason = "the notation is too long"
	TooDeep       Reason = "the brackets go too deep"
	NumberTooBig  Reason = "a number is too big"
	TotalTooBig   Reason = "the total is too big"
	NotTraitDie   Reason = "this is not a trait die"
	NotDamage     Reason = "damage is one sum, with no Wild Die"
	NoStrength    Reason = "there is no Strength die to use"
	BadFace       Reason = "the die has no such face"
	TooManyAces   Reason = "a die aced too many times"
	TooHardToTell Reason = "the exact chance would take too long to work out"
)

// Error is every refusal of this package.
type Error struct {
	Reason Reason
	// Notation is the text that was read, or the expression that was used.
	Notation string
	// Position counts the characters of Notation from 1, and is one past the
	// last if the text stops short. It is 0 if no one place is at fault.
	Position int
	// Face and Sides are set for BadFace.
	Face, Sides int
}

func (e *Error) Error() string {
	switch {
	case e.Reason == BadFace:
		return fmt.Sprintf("dice %.60q: a d%d has no face %d", e.Notation, e.Sides, e.Face)
	case e.Position > 0:
		return fmt.Sprintf("dice %.60q: %s (character %d)", e.Notation, e.Reason, e.Position)
	}
	return fmt.Sprintf("dice %.60q: %s", e.Notation, e.Reason)
}
