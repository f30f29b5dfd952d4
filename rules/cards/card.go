// Package cards is the action deck: 52 cards and two Jokers, their order, and
// the ways that people write them.
package cards

import (
	"cmp"
	"fmt"
)

// Card is one card of the deck. The zero Card means "no card".
type Card uint16 // not a byte, so that no encoder takes a hand for binary data

// The two Jokers. Every other card comes from [Parse] or [Deck].
const (
	BlackJoker Card = 53
	RedJoker   Card = 54
)

// DeckSize is the number of cards in a full deck.
const DeckSize = 54

// Suit is a card's suit. A Joker's is zero.
type Suit int

// The suits, in the order that they act.
const (
	Spades Suit = iota + 1
	Hearts
	Diamonds
	Clubs
)

const jokerRank = 15

// names is indexed by Card, so it runs from the lowest card to the highest.
var names = [DeckSize + 1]string{
	"",
	"2C", "2D", "2H", "2S", "3C", "3D", "3H", "3S", "4C", "4D", "4H", "4S",
	"5C", "5D", "5H", "5S", "6C", "6D", "6H", "6S", "7C", "7D", "7H", "7S",
	"8C", "8D", "8H", "8S", "9C", "9D", "9H", "9S", "10C", "10D", "10H", "10S",
	"JC", "JD", "JH", "JS", "QC", "QD", "QH", "QS", "KC", "KD", "KH", "KS",
	"AC", "AD", "AH", "AS", "BJ", "RJ",
}

func cardOf(rank int, suit Suit) Card { return Card((rank-2)*4 + int(Clubs-suit) + 1) }

// Deck returns a new full deck, highest card first: RJ, BJ, AS, AH, AD, AC,
// KS and so on down to 2C. Fair draws rely on this order, so it never changes.
func Deck() []Card {
	deck := make([]Card, DeckSize)
	for i := range deck {
		deck[i] = Card(DeckSize - i)
	}
	return deck
}

// Compare orders cards for turns: by rank, then by suit, with the red Joker
// above the black and no card below all. It is positive when a is higher.
func Compare(a, b Card) int { return cmp.Compare(a, b) }

// IsJoker reports whether c is either Joker.
func (c Card) IsJoker() bool { return c == RedJoker || c == BlackJoker }

func (c Card) hasSuit() bool { return c > 0 && c < BlackJoker }

// Rank returns 2 to 10, 11 for a Jack, 12 for a Queen, 13 for a King, 14 for
// an Ace, 15 for a Joker, and 0 for no card.
func (c Card) Rank() int {
	switch {
	case c.IsJoker():
		return jokerRank
	case c.hasSuit():
		return int(c-1)/4 + 2
	}
	return 0
}

// Suit returns the card's suit, or 0 for a Joker or no card.
func (c Card) Suit() Suit {
	if !c.hasSuit() {
		return 0
	}
	return Clubs - Suit(c-1)%4
}

// String returns the stored form, such as "AS", "10H" or "RJ". No card is "".
func (c Card) String() string {
	if c > DeckSize {
		return fmt.Sprintf("Card(%d)", uint16(c))
	}
	return names[c]
}

// MarshalText writes the form that String returns.
func (c Card) MarshalText() ([]byte, error) {
	if c > DeckSize {
		return nil, &Error{Text: c.String()}
	}
	return []byte(names[c]), nil
}

// UnmarshalText reads the form that String returns, and no other.
func (c *Card) UnmarshalText(text []byte) error {
	for card, name := range &names {
		if name == string(text) {
			*c = Card(card)
			return nil
		}
	}
	return &Error{Text: string(text)}
}
