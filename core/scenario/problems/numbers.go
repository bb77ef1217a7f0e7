package problems

import (
	"slices"

	"gridwork/core/scenario"
)

// amount is a number of a record that makes no sense below 0, or for a few below 1.
type amount struct {
	field Field
	value *int32
}

// amounts points into the scenario's own lists.
func amounts(s scenario.Scenario, ref scenario.Ref) []amount {
	switch i := ref.Index; ref.Kind {
	case scenario.KindTerrain:
		return []amount{{MoveField, &s.Terrains[i].Move}}
	case scenario.KindCastle:
		c := &s.Castles[i]
		return []amount{
			{MoveField, &c.Move}, {FoodField, &c.Food}, {MoneyField, &c.Money},
			{FoodProductField, &c.FoodProduct}, {MoneyProductField, &c.MoneyProduct}, {ClassField, &c.Class},
		}
	case scenario.KindGeneral:
		g := &s.Generals[i]
		return []amount{
			{PoliticsField, &g.Politics}, {StrategyField, &g.Strategy}, {CommandField, &g.Command},
			{StrengthField, &g.Strength}, {CharismaField, &g.Charisma},
		}
	case scenario.KindTroopType:
		t := &s.TroopTypes[i]
		return []amount{{MoveField, &t.Move}, {AttackField, &t.Attack}, {AttackRangeField, &t.AttackRange}, {DefenceField, &t.Defence}, {CostField, &t.Cost}}
	case scenario.KindDivision:
		d := &s.Nations[ref.Nation].Divisions[i]
		return []amount{{SoldiersField, &d.Soldiers}, {TrainingField, &d.Training}, {FoodField, &d.Food}, {MoneyField, &d.Money}}
	default:
		return nil
	}
}

func (f *finder) checkNumbers() {
	for kind := scenario.KindTerrain; kind <= scenario.KindDivision; kind++ {
		usual := map[Field]int32{}
		for ref := range f.All(kind) {
			for _, a := range amounts(f.Scenario, ref) {
				least := 0
				if a.field == SoldiersField || a.field == CostField {
					least = 1
				}
				if int(*a.value) >= least {
					continue
				}
				if usual[a.field] == 0 {
					usual[a.field] = f.median(kind, a.field)
				}
				p := Problem{Kind: LowNumber, Site: Site{Ref: ref, Field: a.field}, Value: int(*a.value), Count: least}
				if usual[a.field] > 0 {
					p.Repair, p.Usual = UseUsualNumber, usual[a.field]
				}
				f.report(p)
			}
		}
	}
}

// median returns the middle one of a field's positive values, or else -1.
func (f *finder) median(kind scenario.Kind, field Field) int32 {
	var values []int32
	for ref := range f.All(kind) {
		for _, a := range amounts(f.Scenario, ref) {
			if a.field == field && *a.value > 0 {
				values = append(values, *a.value)
			}
		}
	}
	if len(values) == 0 {
		return -1
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

func withNumber(s scenario.Scenario, site Site, value int32) scenario.Scenario {
	switch ref := site.Ref; ref.Kind { // the list is about to be written to
	case scenario.KindTerrain:
		s.Terrains = slices.Clone(s.Terrains)
	case scenario.KindCastle:
		s.Castles = slices.Clone(s.Castles)
	case scenario.KindGeneral:
		s.Generals = slices.Clone(s.Generals)
	case scenario.KindTroopType:
		s.TroopTypes = slices.Clone(s.TroopTypes)
	default:
		s = s.WithDivision(ref, s.Division(ref))
	}
	for _, a := range amounts(s, site.Ref) {
		if a.field == site.Field {
			*a.value = value
		}
	}
	return s
}
