import { computed, shallowRef, type ComputedRef } from "vue";

export interface History<State> {
  present: ComputedRef<State>;
  canUndo: ComputedRef<boolean>;
  canRedo: ComputedRef<boolean>;
  /** Changes in a row that have the same `stroke`, such as the letters typed in one field, are undone as one. */
  push(state: State, stroke?: string): void;
  reset(state: State): void;
  undo(): void;
  redo(): void;
}

export function createHistory<State>(first: State): History<State> {
  const line = shallowRef({ states: [first], at: 0 });
  let lastStroke: string | undefined;

  function move(by: number): void {
    const { states, at } = line.value;
    if (at + by in states) line.value = { states, at: at + by };
    lastStroke = undefined;
  }

  return {
    present: computed(() => line.value.states[line.value.at]),
    canUndo: computed(() => line.value.at > 0),
    canRedo: computed(() => line.value.at < line.value.states.length - 1),
    push(state, stroke) {
      const { states, at } = line.value;
      if (JSON.stringify(state) === JSON.stringify(states[at])) return;
      const kept = states.slice(0, stroke !== undefined && stroke === lastStroke ? at : at + 1);
      line.value = { states: [...kept, state], at: kept.length };
      lastStroke = stroke;
    },
    reset(state) {
      line.value = { states: [state], at: 0 };
      lastStroke = undefined;
    },
    undo: () => move(-1),
    redo: () => move(1),
  };
}
