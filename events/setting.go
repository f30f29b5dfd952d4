package events

import "slices"

// Setting names a campaign setting.
type Setting string

// How the table plays.
const (
	SettingDice         Setting = "dice"
	SettingCards        Setting = "cards"
	SettingScreen       Setting = "screen"
	SettingWildDie      Setting = "wild-die"
	SettingBennies      Setting = "bennies"
	SettingHarm         Setting = "harm"
	SettingShakenDriver Setting = "shaken-driver"
	SettingLuckDice     Setting = "luck-dice"
	SettingLongCampaign Setting = "long-campaign"
	SettingRecoveryDays Setting = "recovery-days"
	// SettingCoreRules applies Edges, Hindrances and the rules of the sheet.
	SettingCoreRules Setting = "core-rules"
	// SettingWoundPenalties takes wounds off rolls, and SettingWoundLimit fells a Wild Card at the fourth.
	SettingWoundPenalties Setting = "wound-penalties"
	SettingWoundLimit     Setting = "wound-limit"
	// SettingObstacleDamage is "dice", or "flat" for a number equal to half top speed.
	SettingObstacleDamage Setting = "obstacle-damage"
)

// The setting rules, each "on" or "off", and the comma-separated list of
// skills that Skill Specialization applies to.
const (
	SettingBloodAndGuts        Setting = "blood-and-guts"
	SettingBornAHero           Setting = "born-a-hero"
	SettingCriticalFailures    Setting = "critical-failures"
	SettingFanatics            Setting = "fanatics"
	SettingGrittyDamage        Setting = "gritty-damage"
	SettingHeroesNeverDie      Setting = "heroes-never-die"
	SettingHighAdventure       Setting = "high-adventure"
	SettingJokersWild          Setting = "jokers-wild"
	SettingMultipleLanguages   Setting = "multiple-languages"
	SettingNoPowerPoints       Setting = "no-power-points"
	SettingSkillSpecialization Setting = "skill-specialization"
	SettingSpecializedSkills   Setting = "specialized-skills"
)

// settingRow is one row of the table of settings.
type settingRow struct {
	name Setting
	// version is the format version that brought it in.
	version int
	// values is nil for a list of skills.
	values []string
	// implied is its value in a campaign that began before that version.
	implied string
}

var onOff = []string{"on", "off"}

// settingTable is in the order that people see.
var settingTable = []settingRow{
	{SettingDice, 1, []string{"tool", "table"}, ""},
	{SettingCards, 1, []string{"tool", "table"}, ""},
	{SettingScreen, 1, []string{"private", "shared"}, ""},
	{SettingCoreRules, 2, onOff, "off"},
	{SettingWildDie, 1, []string{"on", "off", "chase"}, ""},
	{SettingBennies, 1, onOff, ""},
	{SettingHarm, 1, []string{"auto", "manual"}, ""},
	{SettingWoundPenalties, 2, onOff, "on"},
	{SettingWoundLimit, 2, onOff, "on"},
	{SettingObstacleDamage, 2, []string{"dice", "flat"}, "dice"},
	{SettingShakenDriver, 1, []string{"table", "roll"}, ""},
	{SettingLuckDice, 1, []string{"acing", "plain", "wild"}, ""},
	{SettingLongCampaign, 1, onOff, ""},
	{SettingRecoveryDays, 1, []string{"3", "4", "5", "6", "7"}, ""},
	{SettingBloodAndGuts, 1, onOff, ""},
	{SettingBornAHero, 1, onOff, ""},
	{SettingCriticalFailures, 1, onOff, ""},
	{SettingFanatics, 1, onOff, ""},
	{SettingGrittyDamage, 1, onOff, ""},
	{SettingHeroesNeverDie, 1, onOff, ""},
	{SettingHighAdventure, 1, onOff, ""},
	{SettingJokersWild, 1, onOff, ""},
	{SettingMultipleLanguages, 1, onOff, ""},
	{SettingNoPowerPoints, 1, onOff, ""},
	{SettingSkillSpecialization, 1, onOff, ""},
	{SettingSpecializedSkills, 1, nil, ""},
}

// Settings lists every setting, in the order that people see them.
func Settings() []Setting {
	list := make([]Setting, len(settingTable))
	for i, row := range settingTable {
		list[i] = row.name
	}
	return list
}

// Values lists what the setting may be, or nil if it holds a list of skills.
func (s Setting) Values() []string { return slices.Clone(s.row().values) }

// Implied returns the setting's value in a campaign that began before there was
// such a setting. It is empty for those that every campaign lists.
func (s Setting) Implied() string { return s.row().implied }

func (s Setting) row() settingRow {
	if i := slices.IndexFunc(settingTable, func(row settingRow) bool { return row.name == s }); i >= 0 {
		return settingTable[i]
	}
	return settingRow{values: onOff}
}

func settingValues() []valueSet {
	var sets []valueSet
	for _, row := range settingTable {
		sets = append(sets, since(row.version, row.name))
	}
	return sets
}
