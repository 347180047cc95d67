package io.tandian.e2e.bench;

import java.math.BigInteger;
import java.util.SplittableRandom;

/** An order of the ids from 1 to {@code size} in which neighbours are far apart. Ranks start at 0. */
record Ranking(int size, long stride, long inverse) {

    static Ranking of(int size) {
        BigInteger modulus = BigInteger.valueOf(size);
        BigInteger stride = BigInteger.valueOf((long) (size * 0.618));
        while (!stride.gcd(modulus).equals(BigInteger.ONE)) {
            stride = stride.add(BigInteger.ONE);
        }
        return new Ranking(size, stride.longValue(), stride.modInverse(modulus).longValue());
    }

    int idAt(int rank) {
        return (int) (rank * stride % size) + 1;
    }

    int rankOf(int id) {
        return (int) ((id - 1) * inverse % size);
    }

    /** An id with a chance of about 1/rank, as in Zipf's law. */
    int pick(SplittableRandom random) {
        return idAt((int) Math.pow(size + 1, random.nextDouble()) - 1);
    }
}
