/** The page's examples; the first is what a newcomer sees. A test holds the shipped model to each. */
export const SAMPLES = {
  "A gift": "On Sunday, the farmer gave the sailors a warm meal.",
  "A passive": "The bridge was built by the army in 1950.",
  "Two events": "Mary did not buy the car because she lost her job.",
  "A story":
    "Lena Ortiz opened a clinic in 2019. She hired Tom Weber in March 2021. Police say that he stole a laptop. " +
    "Weber did not return the keys. Ortiz plans to sell the clinic in 2027.",
} as const;

export const isSample = (text: string): boolean => Object.values<string>(SAMPLES).includes(text);
