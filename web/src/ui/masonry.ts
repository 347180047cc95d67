import { onBeforeUpdate, onMounted, onUnmounted, onUpdated, type Ref } from 'vue'

/**
 * Puts each child of a one-row grid into the shortest of its `--columns`. The children keep their order in the
 * document, for the keyboard and screen readers, which CSS columns would not give.
 */
export function useMasonry(grid: Readonly<Ref<HTMLElement | null>>) {
  const cards = () => [...(grid.value?.children ?? [])] as HTMLElement[]
  let inView: { card: HTMLElement; top: number }[] = []

  function arrange() {
    if (!grid.value) return
    const style = getComputedStyle(grid.value)
    const gap = parseFloat(style.columnGap)
    const bottoms = Array<number>(Number(style.getPropertyValue('--columns'))).fill(0)
    // A window that has narrowed may have left cards in a column that is gone.
    for (const card of cards()) card.style.gridColumn = '1'
    for (const { card, height } of cards().map((card) => ({ card, height: card.offsetHeight }))) {
      const top = Math.min(...bottoms)
      const column = bottoms.indexOf(top)
      Object.assign(card.style, { gridColumn: String(column + 1), marginTop: `${top}px` })
      bottoms[column] = top + height + gap
    }
  }

  function notePlace() {
    const isScrolledInto = (grid.value?.getBoundingClientRect().top ?? 0) < 0
    inView = (isScrolledInto ? cards() : [])
      .map((card) => ({ card, top: card.getBoundingClientRect().top }))
      .filter(({ top }) => top >= 0 && top < innerHeight)
  }

  /** Follows the median card, so that the reader's place holds when cards come, go or change rank. */
  function keepPlace() {
    const shifts = inView
      .filter(({ card }) => card.isConnected)
      .map(({ card, top }) => card.getBoundingClientRect().top - top)
      .sort((a, b) => a - b)
    const median = shifts[Math.floor(shifts.length / 2)]
    if (median) scrollBy(0, median)
  }

  onMounted(() => {
    arrange()
    addEventListener('resize', arrange)
  })
  onBeforeUpdate(notePlace)
  onUpdated(() => {
    arrange()
    keepPlace()
  })
  onUnmounted(() => removeEventListener('resize', arrange))
}
