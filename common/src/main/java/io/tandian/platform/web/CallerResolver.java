package io.tandian.platform.web;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.Moderator;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Gives a controller the {@link Caller} or the {@link Moderator} that the gateway vouches for. */
final class CallerResolver implements HandlerMethodArgumentResolver {

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Caller.class || parameter.getParameterType() == Moderator.class;
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        String user = request.getHeader(InternalHeaders.USER);
        if (user != null) {
            boolean admin = Boolean.parseBoolean(request.getHeader(InternalHeaders.ADMIN));
            if (!admin && parameter.hasParameterAnnotation(AdminOnly.class)) {
                throw new ApiException(ErrorCode.ADMIN_REQUIRED);
            }
            Caller caller = new Caller(
                    Long.parseLong(user),
                    admin,
                    admin || Boolean.parseBoolean(request.getHeader(InternalHeaders.MODERATOR)));
            return parameter.getParameterType() == Caller.class ? caller : asModerator(caller, request);
        }
        if (parameter.isOptional()) {
            return null;
        }
        throw new ApiException(ErrorCode.LOGIN_REQUIRED);
    }

    private static Moderator asModerator(Caller caller, NativeWebRequest request) {
        if (!caller.moderator()) {
            throw new ApiException(ErrorCode.MODERATOR_REQUIRED);
        }
        return new Moderator(
                caller.id(),
                caller.admin(),
                StringUtils.commaDelimitedListToSet(request.getHeader(InternalHeaders.ADMIN_PHONES)));
    }
}
