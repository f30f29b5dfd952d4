package view

// Rule names a rule that the GM may overrule, from its label.
func (l Lang) Rule(label string) string { return Safe(label) }
