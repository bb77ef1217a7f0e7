//go:build cgo

package ui

import "gridwork/ui/internal/sudokuview"

func init() { partMakers = append(partMakers, sudokuview.Part) }
