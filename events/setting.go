package events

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

// Settings lists every setting, in the order that people see them.
func Settings() []Setting {
	return []Setting{
		SettingDice, SettingCards, SettingScreen, SettingWildDie, SettingBennies, SettingHarm,
		SettingShakenDriver, SettingLuckDice, SettingLongCampaign, SettingRecoveryDays,
		SettingBloodAndGuts, SettingBornAHero, SettingCriticalFailures, SettingFanatics,
		SettingGrittyDamage, SettingHeroesNeverDie, SettingHighAdventure, SettingJokersWild,
		SettingMultipleLanguages, SettingNoPowerPoints, SettingSkillSpecialization,
		SettingSpecializedSkills,
	}
}

// Values lists what the setting may be, or nil if it holds a list of skills.
func (s Setting) Values() []string {
	switch s {
	case SettingDice, SettingCards:
		return []string{"tool", "table"}
	case SettingScreen:
		return []string{"private", "shared"}
	case SettingWildDie:
		return []string{"on", "off", "chase"}
	case SettingHarm:
		return []string{"auto", "manual"}
	case SettingShakenDriver:
		return []string{"table", "roll"}
	case SettingLuckDice:
		return []string{"acing", "plain", "wild"}
	case SettingRecoveryDays:
		return []string{"3", "4", "5", "6", "7"}
	case SettingSpecializedSkills:
		return nil
	}
	return []string{"on", "off"}
}
