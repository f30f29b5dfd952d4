// Package events defines what can happen in a campaign, and how it is stored.
//
// One command makes one [Entry], which holds its events. An entry is stored as
// a [Record]: a public JSON line, then a sealed line for each event with a
// secret part. Each public line holds the hash of the one before, and the hash
// of each of its sealed lines. An export is those records in a file, which a
// [Reader] reads.
//
// Events record outcomes together with their inputs, so reading them needs no
// game rule. Package projections folds them into state.
package events
