package io.tandian.e2e.bench;

import java.util.SplittableRandom;

/** Made-up Chinese text. Its words are as unevenly common as real ones, which is what decides the cost of a search. */
final class Words {

    private static final Ranking VOCABULARY = Ranking.of(50_000);
    private static final int CHARACTERS = 3_000;
    private static final int FIRST_CHARACTER = 0x4E00;

    private Words() {}

    /** Each word has two characters. */
    static String pick(SplittableRandom random, int words) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < words; i++) {
            Dice.WORD
                    .of(VOCABULARY.pick(random))
                    .ints(2, FIRST_CHARACTER, FIRST_CHARACTER + CHARACTERS)
                    .forEach(text::appendCodePoint);
        }
        return text.toString();
    }
}
