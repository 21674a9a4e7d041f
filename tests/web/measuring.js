// What the two scripts of figures share.

export function judge(what, figure, target, isMet) {
  console.log(`  ${what.padEnd(44)}${figure.padEnd(40)}${isMet ? 'meets' : 'MISSES'} ${target}`);
}

/** Runs a measurement, and then closes whatever it has opened. */
export async function measure(title, run) {
  const endings = [];
  console.log(`\n${title}`);
  try {
    await run({ after: (ending) => endings.push(ending) });
  } finally {
    for (const ending of endings.reverse()) {
      await ending();
    }
  }
}
