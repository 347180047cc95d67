package io.tandian.social.profile;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.OneLine;
import io.tandian.common.api.Require;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ObjectUtils;

/** Absent fields stay as they are, unless {@code clear} names them. An empty icon, city or introduction is stored empty. */
record ProfileChange(
        @Schema(minLength = 1, maxLength = MAX_NICK_NAME) @Nullable
        String nickName,

        @Schema(description = "The path of one of your uploads, sent with keep=true") @Nullable
        String icon,

        @Schema(maxLength = MAX_CITY) @Nullable String city,
        @Schema(maxLength = MAX_INTRODUCE) @Nullable String introduce,

        @Schema(implementation = Boolean.class, description = "false or 0 for male, true or 1 for female") @Nullable
        Object gender,

        @Schema(format = "date") @Nullable String birthday,

        @Schema(description = "Whether my birthday is shown to me alone") @Nullable
        Boolean hideBirthday,

        @Schema(description = "With false, For you is ranked as for a guest") @Nullable
        Boolean personalized,

        @Schema(description = "Fields to empty, of: icon, city, introduce, gender, birthday") @Nullable
        List<String> clear) {

    private static final int MAX_NICK_NAME = 32;
    private static final int MAX_CITY = 64;
    private static final int MAX_INTRODUCE = 128;

    ProfileChange {
        if (nickName != null) {
            Require.text("nickName", nickName, MAX_NICK_NAME);
            nickName = OneLine.of(nickName);
        }
        Require.optionalText("city", city, MAX_CITY);
        Require.optionalText("introduce", introduce, MAX_INTRODUCE);
    }

    @Nullable
    Boolean parsedGender() {
        if (gender == null) {
            return null;
        }
        return switch (gender.toString()) {
            case "false", "0" -> false;
            case "true", "1" -> true;
            default -> throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, "gender", "true | false");
        };
    }

    /** Refuses a field that is also given a value. */
    Set<ClearableField> cleared() {
        Set<ClearableField> fields = EnumSet.noneOf(ClearableField.class);
        for (String name : requireNonNullElse(clear, List.<String>of())) {
            ClearableField field = ClearableField.parse(name);
            if (!ObjectUtils.isEmpty(valueOf(field))) {
                throw new ApiException(ErrorCode.FIELD_SET_AND_CLEARED, field.apiName());
            }
            fields.add(field);
        }
        return fields;
    }

    /** The text after this change, given the icon that it asks for, if any. */
    ProfileText appliedTo(ProfileText before, @Nullable String checkedIcon) {
        Set<ClearableField> cleared = cleared();
        return new ProfileText(
                requireNonNullElse(nickName, before.nickName()),
                cleared.contains(ClearableField.ICON) ? "" : requireNonNullElse(checkedIcon, before.icon()),
                cleared.contains(ClearableField.CITY) ? null : city == null ? before.city() : city,
                cleared.contains(ClearableField.INTRODUCE) ? null : introduce == null ? before.introduce() : introduce);
    }

    private @Nullable Object valueOf(ClearableField field) {
        return switch (field) {
            case ICON -> icon;
            case CITY -> city;
            case INTRODUCE -> introduce;
            case GENDER -> gender;
            case BIRTHDAY -> birthday;
        };
    }
}
