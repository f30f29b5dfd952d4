package cards_test

import (
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fortuna/fortuna/rules/cards"
)

func TestDeck(t *testing.T) {
	deck := cards.Deck()
	require.Len(t, deck, cards.DeckSize)
	assert.Equal(t, []cards.Card{cards.RedJoker, cards.BlackJoker}, deck[:2])
	for _, joker := range deck[:2] {
		assert.True(t, joker.IsJoker())
		assert.Equal(t, 15, joker.Rank())
		assert.Zero(t, joker.Suit())
	}
	for r, rank := range strings.Fields("A K Q J 10 9 8 7 6 5 4 3 2") {
		for s, suit := range []cards.Suit{cards.Spades, cards.Hearts, cards.Diamonds, cards.Clubs} {
			card := deck[2+4*r+s]
			assert.Equal(t, rank+"SHDC"[s:s+1], card.String())
			assert.Equal(t, 14-r, card.Rank())
			assert.Equal(t, suit, card.Suit())
			assert.False(t, card.IsJoker())
		}
	}
	var none cards.Card
	for i, lower := range append(deck[1:], none) {
		assert.Positive(t, cards.Compare(deck[i], lower))
		assert.Negative(t, cards.Compare(lower, deck[i]))
	}
	assert.Zero(t, none.Rank())
	assert.Zero(t, none.Suit())
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"as": "AS", " 10h ": "10H", "TD": "10D", "T♦": "10D", "J♣": "JC", "q ♡": "QH", "K♠\ufe0f": "KS",
		"В♣": "JC", "Вт": "JC", "дЧ": "QH", "КБ": "KD", "Тп": "AS", "ТТ": "AC", "Т♦": "AD", "7ч": "7H",
		"rj": "RJ", "Bj": "BJ", "JOKER": "RJ", "Джокер": "RJ", "Чёрный джокер": "BJ", "красный-джокер": "RJ",
	} {
		card, err := cards.Parse(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, card.String(), text)
	}
	for _, text := range []string{"", "A", "S", "1S", "11H", "010H", "AX", "ASS", "JJ", "A\xff", "Tч", "ТD"} {
		_, err := cards.Parse(text)
		assert.Equal(t, &cards.Error{Text: text}, err)
	}
	assert.True(t, cards.IsAnyJoker("Joker"))
	assert.True(t, cards.IsAnyJoker(" ДЖОКЕР"))
	assert.False(t, cards.IsAnyJoker("RJ"))
}

func TestStoredForm(t *testing.T) {
	for _, card := range cards.Deck() {
		text, err := card.MarshalText()
		require.NoError(t, err)
		var read cards.Card
		require.NoError(t, read.UnmarshalText(text))
		assert.Equal(t, card, read)
		parsed, err := cards.Parse(string(text))
		require.NoError(t, err)
		assert.Equal(t, card, parsed)
	}
	for _, text := range []string{"as", "TD", "joker", "J♣", " AS"} {
		assert.Error(t, new(cards.Card).UnmarshalText([]byte(text)), text)
	}
	_, err := cards.Card(55).MarshalText()
	assert.Error(t, err)
}

func ExampleCompare() {
	var hand []cards.Card
	for _, text := range []string{"J♣", "td", "Вч"} {
		card, err := cards.Parse(text)
		if err != nil {
			log.Fatal(err)
		}
		hand = append(hand, card)
	}
	fmt.Println(hand, slices.MaxFunc(hand, cards.Compare))
	// Output: [JC 10D JH] JH
}
