package shell

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gridwork/ui/internal/widgets"
)

const (
	mostNotices = 3
	newsLife    = 3 * time.Second
)

type noticeCard struct {
	notice     Notice
	object     fyne.CanvasObject
	stopExpiry func()
}

// noticeLayer stacks notices and tasks' progress from the bottom of a window. On a phone, whose
// controls are down there, it stacks them from under the toolbar.
type noticeLayer struct {
	executor Executor
	layer    *fyne.Container
	cards    []*noticeCard
	fromTop  bool
}

func newNoticeLayer(executor Executor, phone bool) *noticeLayer {
	n := &noticeLayer{executor: executor, fromTop: phone}
	n.layer = widgets.Arrange(func() fyne.Size { return fyne.Size{} }, n.place)
	return n
}

func (n *noticeLayer) place(size fyne.Size) {
	const margin, gap, underToolbar = 14, 8, 62
	var stacked float32
	for _, card := range slices.Backward(n.layer.Objects) {
		width := min(card.MinSize().Width, size.Width-2*margin)
		card.Resize(fyne.NewSize(width, card.Size().Height)) // wrapped text knows its height only at a width
		height := card.MinSize().Height
		y := size.Height - margin - stacked - height
		if n.fromTop {
			y = underToolbar + stacked
		}
		widgets.Place(card, float32(int(size.Width-width)/2), y, width, height)
		stacked += height + gap
	}
}

func (n *noticeLayer) put(object fyne.CanvasObject) {
	n.layer.Add(object)
	n.layer.Refresh()
}

func (n *noticeLayer) take(object fyne.CanvasObject) {
	n.layer.Remove(object)
	n.layer.Refresh()
}

func (n *noticeLayer) add(notice Notice) {
	n.removeIf(func(old Notice) bool {
		return old.Tone == News || old.Text == notice.Text && old.Detail == notice.Detail
	})
	if len(n.cards) == mostNotices {
		n.remove(n.cards[0])
	}
	card := &noticeCard{notice: notice, stopExpiry: func() {}}
	card.object = noticeContent(notice, func() { n.remove(card) })
	if notice.Tone == News && notice.OnButton == nil {
		card.stopExpiry = n.executor.After(newsLife, func() { n.remove(card) })
	}
	n.cards = append(n.cards, card)
	n.put(card.object)
}

func (n *noticeLayer) remove(card *noticeCard) {
	card.stopExpiry()
	n.cards = slices.DeleteFunc(n.cards, func(other *noticeCard) bool { return other == card })
	n.take(card.object)
}

func (n *noticeLayer) removeIf(stale func(Notice) bool) {
	for _, card := range slices.Clone(n.cards) {
		if stale(card.notice) {
			n.remove(card)
		}
	}
}

func (n *noticeLayer) clear() { n.removeIf(func(Notice) bool { return true }) }

func (n *noticeLayer) dismissNewest() { n.remove(n.cards[len(n.cards)-1]) }

func (n *noticeLayer) showing() []Notice {
	var notices []Notice
	for _, card := range n.cards {
		notices = append(notices, card.notice)
	}
	return notices
}
