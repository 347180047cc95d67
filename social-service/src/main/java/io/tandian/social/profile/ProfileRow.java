package io.tandian.social.profile;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

@TableName("profile")
final class ProfileRow {

    @TableId(type = IdType.INPUT)
    Long userId;

    @Nullable
    String city;

    @Nullable
    String introduce;

    @Nullable
    Boolean gender;

    @Nullable
    LocalDate birthday;

    boolean hideBirthday;

    boolean personalized = true;
}
