// Package records lists the fields of each kind of record once, for every format to read and write.
package records

import (
	"fmt"
	"strings"

	"gridwork/core/scenario"
	"gridwork/core/scenario/problems"
)

// Record gives access to one record's values, in the data file's order.
type Record struct {
	Fields   []Field
	Comments *scenario.Comments
}

// Field points to one value. Exactly one of its pointers is set.
type Field struct {
	Key  string // the format's own word for it
	Site problems.Field

	Name       *string
	Number     *int32
	Coordinate *int
	Count      *int // of a list that follows the record
}

// Int returns the value of a field that is not a name.
func (f Field) Int() int {
	switch {
	case f.Number != nil:
		return int(*f.Number)
	case f.Coordinate != nil:
		return *f.Coordinate
	}
	return *f.Count
}

// SetInt sets a field that is not a name.
func (f Field) SetInt(value int32) {
	switch {
	case f.Number != nil:
		*f.Number = value
	case f.Coordinate != nil:
		*f.Coordinate = int(value)
	default:
		*f.Count = int(value)
	}
}

// Noun returns what messages call a kind of record.
func Noun(kind scenario.Kind) string {
	return [...]string{"map", "terrain", "castle", "general", "troop type", "nation", "division"}[kind]
}

// Terrain lists a terrain's fields.
func Terrain(t *scenario.Terrain) Record {
	return Record{Comments: &t.Comments, Fields: []Field{
		name(&t.Name), id((*int32)(&t.ID)), amount("move", problems.MoveField, &t.Move), number("effect", &t.Effect),
		number("ambush", &t.Ambush), image(&t.Image), red(&t.Color), green(&t.Color), blue(&t.Color),
	}}
}

// Castle lists a castle's fields.
func Castle(c *scenario.Castle) Record {
	return Record{Comments: &c.Comments, Fields: []Field{
		name(&c.Name), id((*int32)(&c.ID)), x(&c.At), y(&c.At), amount("move", problems.MoveField, &c.Move), image(&c.Image),
		red(&c.Color), green(&c.Color), blue(&c.Color), amount("food", problems.FoodField, &c.Food),
		amount("money", problems.MoneyField, &c.Money),
		amount("foodProduct", problems.FoodProductField, &c.FoodProduct),
		amount("moneyProduct", problems.MoneyProductField, &c.MoneyProduct), amount("castleClass", problems.ClassField, &c.Class),
	}}
}

// General lists a general's fields.
func General(g *scenario.General) Record {
	return Record{Comments: &g.Comments, Fields: []Field{
		id((*int32)(&g.ID)), name(&g.Name), amount("politics", problems.PoliticsField, &g.Politics),
		amount("strategy", problems.StrategyField, &g.Strategy),
		amount("command", problems.CommandField, &g.Command), amount("strength", problems.StrengthField, &g.Strength),
		amount("charisma", problems.CharismaField, &g.Charisma),
	}}
}

// TroopType lists a troop type's fields.
func TroopType(t *scenario.TroopType) Record {
	return Record{Comments: &t.Comments, Fields: []Field{
		id((*int32)(&t.ID)), name(&t.Name), amount("move", problems.MoveField, &t.Move),
		amount("attack", problems.AttackField, &t.Attack),
		amount("attackRange", problems.AttackRangeField, &t.AttackRange), number("counter", &t.Counter),
		amount("defence", problems.DefenceField, &t.Defence),
		amount("cost", problems.CostField, &t.Cost),
	}}
}

// Nation lists a nation's fields, with the lengths of its lists.
func Nation(n *scenario.Nation, castles, divisions *int) Record {
	return Record{Comments: &n.Comments, Fields: []Field{
		name(&n.Name), {Key: "king", Site: problems.KingField, Number: (*int32)(&n.King)},
		{Key: "castleNumber", Count: castles}, {Key: "divisionNumber", Count: divisions},
		red(&n.Color), green(&n.Color), blue(&n.Color),
	}}
}

// Division lists a division's fields, with the length of its list.
func Division(d *scenario.Division, generals *int) Record {
	return Record{Comments: &d.Comments, Fields: []Field{
		name(&d.Name), amount("soldiers", problems.SoldiersField, &d.Soldiers), amount("training", problems.TrainingField, &d.Training),
		{Key: "weapon", Site: problems.TroopTypeField, Number: (*int32)(&d.TroopType)},
		amount("food", problems.FoodField, &d.Food), amount("money", problems.MoneyField, &d.Money),
		{Key: "generalNumber", Count: generals}, x(&d.At), y(&d.At),
	}}
}

func name(p *string) Field              { return Field{Key: "name", Name: p} }
func number(key string, p *int32) Field { return Field{Key: key, Number: p} }
func id(p *int32) Field                 { return Field{Key: "id", Site: problems.IDField, Number: p} }
func image(p *int32) Field              { return Field{Key: "image", Site: problems.ImageField, Number: p} }
func amount(key string, site problems.Field, p *int32) Field {
	return Field{Key: key, Site: site, Number: p}
}
func red(c *scenario.Color) Field {
	return Field{Key: "red", Site: problems.ColorField, Number: &c.Red}
}
func green(c *scenario.Color) Field { return number("green", &c.Green) }
func blue(c *scenario.Color) Field  { return number("blue", &c.Blue) }
func x(p *scenario.Point) Field     { return Field{Key: "x", Site: problems.PlaceField, Coordinate: &p.X} }
func y(p *scenario.Point) Field     { return Field{Key: "y", Coordinate: &p.Y} }

// JoinIDs writes a list of ids with spaces between them.
func JoinIDs[ID ~int32](ids []ID) string { return strings.Trim(fmt.Sprint(ids), "[]") }
