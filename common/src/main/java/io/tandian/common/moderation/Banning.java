package io.tandian.common.moderation;

import io.tandian.common.identity.Moderator;
import org.jspecify.annotations.Nullable;

/**
 * A decision to ban a user, or to lift their ban.
 *
 * @param until when the ban ends by itself, or null for never
 */
public record Banning(
        Moderator by,
        boolean banned,
        @Nullable String reason,
        @Nullable Long until) {}
