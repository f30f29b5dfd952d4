package events

// Type implements [Payload].
func (*CampaignStarted) Type() Type { return "campaign-started" }

// Type implements [Payload].
func (*SettingChanged) Type() Type { return "setting-changed" }

// Type implements [Payload].
func (*ReasonGiven) Type() Type { return "reason-given" }

// Type implements [Payload].
func (*RuleOverruled) Type() Type { return "rule-overruled" }

// Type implements [Payload].
func (*NoteAdded) Type() Type { return "note-added" }

// Type implements [Payload].
func (*SecretNoteAdded) Type() Type { return "secret-note-added" }

// Type implements [Payload].
func (*EntryUndone) Type() Type { return "entry-undone" }

// Type implements [Payload].
func (*EntryCorrected) Type() Type { return "entry-corrected" }

// Type implements [Payload].
func (*SessionStarted) Type() Type { return "session-started" }

// Type implements [Payload].
func (*CharacterArrived) Type() Type { return "character-arrived" }

// Type implements [Payload].
func (*CharacterDeparted) Type() Type { return "character-departed" }

// Type implements [Payload].
func (*PhraseGiven) Type() Type { return "phrase-given" }

// Type implements [Payload].
func (*SessionEnded) Type() Type { return "session-ended" }

// Type implements [Payload].
func (*SceneStarted) Type() Type { return "scene-started" }

// Type implements [Payload].
func (*RoundStarted) Type() Type { return "round-started" }

// Type implements [Payload].
func (*DaysPassed) Type() Type { return "days-passed" }

// Type implements [Payload].
func (*CharacterAdded) Type() Type { return "character-added" }

// Type implements [Payload].
func (*CharacterEdited) Type() Type { return "character-edited" }

// Type implements [Payload].
func (*CharacterRetired) Type() Type { return "character-retired" }

// Type implements [Payload].
func (*CharacterReinstated) Type() Type { return "character-reinstated" }

// Type implements [Payload].
func (*VehicleAdded) Type() Type { return "vehicle-added" }

// Type implements [Payload].
func (*VehicleEdited) Type() Type { return "vehicle-edited" }

// Type implements [Payload].
func (*VehicleRetired) Type() Type { return "vehicle-retired" }

// Type implements [Payload].
func (*RollMade) Type() Type { return "roll-made" }

// Type implements [Payload].
func (*SecretRollMade) Type() Type { return "secret-roll-made" }

// Type implements [Payload].
func (*RollTurned) Type() Type { return "roll-turned" }

// Type implements [Payload].
func (*LuckRolled) Type() Type { return "luck-rolled" }

// Type implements [Payload].
func (*LuckCheckCalled) Type() Type { return "luck-check-called" }

// Type implements [Payload].
func (*LuckRested) Type() Type { return "luck-rested" }

// Type implements [Payload].
func (*LuckAdjusted) Type() Type { return "luck-adjusted" }

// Type implements [Payload].
func (*LuckCorrected) Type() Type { return "luck-corrected" }

// Type implements [Payload].
func (*CardsDrawn) Type() Type { return "cards-drawn" }

// Type implements [Payload].
func (*CardKept) Type() Type { return "card-kept" }

// Type implements [Payload].
func (*DeckShuffled) Type() Type { return "deck-shuffled" }

// Type implements [Payload].
func (*ChaseStarted) Type() Type { return "chase-started" }

// Type implements [Payload].
func (*ChaseJoined) Type() Type { return "chase-joined" }

// Type implements [Payload].
func (*PassengerBoarded) Type() Type { return "passenger-boarded" }

// Type implements [Payload].
func (*HelpGiven) Type() Type { return "help-given" }

// Type implements [Payload].
func (*ManeuverMade) Type() Type { return "maneuver-made" }

// Type implements [Payload].
func (*ComplicationArose) Type() Type { return "complication-arose" }

// Type implements [Payload].
func (*ChaseLeft) Type() Type { return "chase-left" }

// Type implements [Payload].
func (*ChaseRejoined) Type() Type { return "chase-rejoined" }

// Type implements [Payload].
func (*ChaseEnded) Type() Type { return "chase-ended" }

// Type implements [Payload].
func (*ChaseResumed) Type() Type { return "chase-resumed" }

// Type implements [Payload].
func (*StepOwed) Type() Type { return "step-owed" }

// Type implements [Payload].
func (*StepDropped) Type() Type { return "step-dropped" }

// Type implements [Payload].
func (*StepSkipped) Type() Type { return "step-skipped" }

// Type implements [Payload].
func (*DamageTaken) Type() Type { return "damage-taken" }

// Type implements [Payload].
func (*ConditionChanged) Type() Type { return "condition-changed" }

// Type implements [Payload].
func (*InjurySuffered) Type() Type { return "injury-suffered" }

// Type implements [Payload].
func (*InjuryHealed) Type() Type { return "injury-healed" }

// Type implements [Payload].
func (*VehicleConditionChanged) Type() Type { return "vehicle-condition-changed" }

// Type implements [Payload].
func (*MishapSuffered) Type() Type { return "mishap-suffered" }

// Type implements [Payload].
func (*HitDiverted) Type() Type { return "hit-diverted" }

// Type implements [Payload].
func (*HitDodged) Type() Type { return "hit-dodged" }

// Type implements [Payload].
func (*WeaponRecorded) Type() Type { return "weapon-recorded" }

// Type implements [Payload].
func (*WeaponRemoved) Type() Type { return "weapon-removed" }

// Type implements [Payload].
func (*AmmoSpent) Type() Type { return "ammo-spent" }

// Type implements [Payload].
func (*AmmoCalibrated) Type() Type { return "ammo-calibrated" }

// Type implements [Payload].
func (*MisfireRuled) Type() Type { return "misfire-ruled" }

// Type implements [Payload].
func (*BenniesChanged) Type() Type { return "bennies-changed" }

// Type implements [Payload].
func (*EdgeBought) Type() Type { return "edge-bought" }

// Type implements [Payload].
func (*PowerChanged) Type() Type { return "power-changed" }

// Type implements [Payload].
func (*DeviceRepaired) Type() Type { return "device-repaired" }

func (*SecretText) sealed()  {}
func (*SessionSeed) sealed() {}
func (*SecretRoll) sealed()  {}
func (*LuckChange) sealed()  {}
func (*LuckRise) sealed()    {}
