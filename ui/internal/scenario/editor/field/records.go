package field

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
)

// Of returns the fields of a kind of record, in the order in which they are shown. The name is first.
func Of(kind scenario.Kind) []Field {
	switch kind {
	case scenario.KindTerrain:
		return terrainFields()
	case scenario.KindCastle:
		return castleFields()
	case scenario.KindGeneral:
		return generalFields()
	case scenario.KindTroopType:
		return troopTypeFields()
	case scenario.KindNation:
		return nationFields()
	case scenario.KindDivision:
		return divisionFields()
	default:
		return nil
	}
}

func terrainFields() []Field {
	type R = scenario.Terrain
	of := record[R](func(s *scenario.Scenario, ref scenario.Ref) *R { return &s.Terrains[ref.Index] })
	return []Field{
		of.name(func(r *R) *string { return &r.Name }),
		of.tile(func(r *R) *int32 { return &r.Image }),
		of.color(tr.T("Its colour on the overview map."), func(r *R) *scenario.Color { return &r.Color }),
		of.number(tr.T("Move cost"), tr.T("The mobility spent to enter it."), func(r *R) *int32 { return &r.Move }),
		of.number(tr.T("Effect"), tr.T("The terrain effect on those who stand there."), func(r *R) *int32 { return &r.Effect }),
		of.flag(tr.T("Ambush"), tr.T("Whether an ambush can be laid there: 0 means no."), func(r *R) *int32 { return &r.Ambush }),
		id(),
	}
}

func castleFields() []Field {
	type R = scenario.Castle
	of := record[R](func(s *scenario.Scenario, ref scenario.Ref) *R { return &s.Castles[ref.Index] })
	place := func(r *R) *scenario.Point { return &r.At }
	return []Field{
		of.name(func(r *R) *string { return &r.Name }),
		castleOwner(),
		of.number(tr.T("Class"), tr.T("The size of the fortress."), func(r *R) *int32 { return &r.Class }),
		of.number(tr.T("Food"), tr.T("The food in store at the start."), func(r *R) *int32 { return &r.Food }),
		of.number(tr.T("Money"), tr.T("The money in store at the start."), func(r *R) *int32 { return &r.Money }),
		of.number(tr.T("Farming"), tr.T("The food that it produces."), func(r *R) *int32 { return &r.FoodProduct }),
		of.number(tr.T("Trade"), tr.T("The money that it produces."), func(r *R) *int32 { return &r.MoneyProduct }),
		of.number(tr.T("Move cost"), tr.T("The mobility spent to enter it."), func(r *R) *int32 { return &r.Move }),
		of.x(place), of.y(place),
		of.tile(func(r *R) *int32 { return &r.Image }),
		of.color(tr.T("Its colour on the overview map."), func(r *R) *scenario.Color { return &r.Color }),
		id(),
	}
}

func generalFields() []Field {
	type R = scenario.General
	of := record[R](func(s *scenario.Scenario, ref scenario.Ref) *R { return &s.Generals[ref.Index] })
	return []Field{
		of.name(func(r *R) *string { return &r.Name }),
		of.number(tr.T("Politics"), "", func(r *R) *int32 { return &r.Politics }),
		of.number(tr.T("Strategy"), "", func(r *R) *int32 { return &r.Strategy }),
		of.number(tr.T("Command"), "", func(r *R) *int32 { return &r.Command }),
		of.number(tr.T("Strength"), "", func(r *R) *int32 { return &r.Strength }),
		of.number(tr.T("Charisma"), "", func(r *R) *int32 { return &r.Charisma }),
		generalNation(), generalDivision(), id(),
	}
}

func troopTypeFields() []Field {
	type R = scenario.TroopType
	of := record[R](func(s *scenario.Scenario, ref scenario.Ref) *R { return &s.TroopTypes[ref.Index] })
	return []Field{
		of.name(func(r *R) *string { return &r.Name }),
		of.number(tr.T("Mobility"), tr.T("What it can spend on moving in a turn."), func(r *R) *int32 { return &r.Move }),
		of.number(tr.T("Attack"), "", func(r *R) *int32 { return &r.Attack }),
		of.number(tr.T("Range"), tr.T("How far away it can attack."), func(r *R) *int32 { return &r.AttackRange }),
		of.flag(tr.T("Counter"), tr.T("Whether it suffers a counterattack: 0 means no."), func(r *R) *int32 { return &r.Counter }),
		of.number(tr.T("Defence"), "", func(r *R) *int32 { return &r.Defence }),
		of.number(tr.T("Cost"), tr.T("What it costs to recruit."), func(r *R) *int32 { return &r.Cost }),
		id(),
	}
}

func nationFields() []Field {
	type R = scenario.Nation
	of := record[R](func(s *scenario.Scenario, ref scenario.Ref) *R { return &s.Nations[ref.Index] })
	return []Field{
		of.name(func(r *R) *string { return &r.Name }),
		of.color(tr.T("The colour of its flags."), func(r *R) *scenario.Color { return &r.Color }),
		nationKing(),
		count(tr.T("Soldiers"), func(x *Index, ref scenario.Ref) (soldiers int) {
			for _, division := range x.Nations[ref.Index].Divisions {
				soldiers += int(division.Soldiers)
			}
			return soldiers
		}),
		nationCastles(), nationDivisions(),
	}
}

func divisionFields() []Field {
	type R = scenario.Division
	of := record[R](func(s *scenario.Scenario, ref scenario.Ref) *R { return &s.Nations[ref.Nation].Divisions[ref.Index] })
	place := func(r *R) *scenario.Point { return &r.At }
	return []Field{
		of.name(func(r *R) *string { return &r.Name }),
		divisionNation(), divisionTroopType(), divisionGenerals(),
		of.number(tr.T("Soldiers"), "", func(r *R) *int32 { return &r.Soldiers }),
		of.number(tr.T("Training"), "", func(r *R) *int32 { return &r.Training }),
		of.number(tr.T("Food"), tr.T("The food that it carries."), func(r *R) *int32 { return &r.Food }),
		of.number(tr.T("Money"), tr.T("The money that it carries."), func(r *R) *int32 { return &r.Money }),
		of.x(place), of.y(place),
	}
}
