export const EXIT = { success: 0, missedTarget: 1, badInput: 2 } as const;
