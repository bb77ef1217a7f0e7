//go:build cgo

package ui

import "gridwork/ui/internal/battleshipview"

func init() { partMakers = append(partMakers, battleshipview.Part) }
