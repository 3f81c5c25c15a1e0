export const exitStatus = { fine: 0, foundSomething: 1, couldNotRun: 2 } as const;
