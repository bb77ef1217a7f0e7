package problems

import "gridwork/core/scenario"

// Site is the value in a scenario that a problem is about.
type Site struct {
	Ref   scenario.Ref // zero for the map's cells
	Field Field
	Item  int // the position in a list of castles or generals, or the terrain id of cells
}

// Field is a part of a record.
type Field uint8

// The parts of a record that can be at fault.
const (
	WholeRecord Field = iota
	IDField
	PlaceField
	ImageField
	ColorField
	KingField
	TroopTypeField
	CastleList
	GeneralList
	Cells
	MoveField
	FoodField
	MoneyField
	FoodProductField
	MoneyProductField
	ClassField
	PoliticsField
	StrategyField
	CommandField
	StrengthField
	CharismaField
	AttackField
	AttackRangeField
	DefenceField
	CostField
	SoldiersField
	TrainingField
)
