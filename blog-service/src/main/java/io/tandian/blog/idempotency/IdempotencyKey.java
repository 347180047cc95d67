package io.tandian.blog.idempotency;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.common.identity.Sha256;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.util.StringUtils;

/**
 * A client's {@code Idempotency-Key} with the request that it came with, both as hashes. They are stored with the id of
 * what the request created, in the same transaction and under a unique key for each user.
 */
public record IdempotencyKey(String hash, String requestHash) {

    public static final String HEADER = "Idempotency-Key";

    private static final int MAX_LENGTH = 255;

    /** What an earlier request with the same key created, and the hash of that request. */
    public record Earlier(long id, String requestHash) {}

    /** Nothing if the client sent no key. */
    public static Optional<IdempotencyKey> of(@Nullable String header, String requestHash) {
        if (!StringUtils.hasLength(header)) {
            return Optional.empty();
        }
        Require.text(HEADER, header, MAX_LENGTH);
        return Optional.of(new IdempotencyKey(Sha256.hex(header), requestHash));
    }

    /**
     * The id that the first request with this key created, whether that is this request or an earlier one.
     *
     * @param create stores this key with what it creates, and so fails if another request stored it first
     */
    public long createOnce(Supplier<Optional<Earlier>> findEarlier, LongSupplier create) {
        try {
            return findEarlier.get().map(this::idOf).orElseGet(create::getAsLong);
        } catch (DuplicateKeyException raceLost) {
            return findEarlier.get().map(this::idOf).orElseThrow(() -> raceLost);
        }
    }

    private long idOf(Earlier earlier) {
        if (!requestHash.equals(earlier.requestHash())) {
            throw new ApiException(ErrorCode.IDEMPOTENCY_CONFLICT);
        }
        return earlier.id();
    }
}
