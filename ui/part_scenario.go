//go:build cgo

package ui

import "gridwork/ui/internal/scenarioview"

func init() { partMakers = append(partMakers, scenarioview.Part) }
