ALTER TABLE tenants ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_tenant ON tenants USING (id = current_tenant());
CREATE POLICY directory ON tenants FOR SELECT TO CURRENT_USER USING (true);
GRANT SELECT, INSERT, UPDATE, DELETE ON tenants TO vouched_app;

-- The one thing that crosses tenants: their ids, for background work and for the operator.
CREATE FUNCTION tenant_ids() RETURNS SETOF uuid LANGUAGE sql STABLE
SECURITY DEFINER SET search_path = public, pg_temp AS 'SELECT id FROM tenants ORDER BY created_at';
REVOKE EXECUTE ON FUNCTION tenant_ids FROM PUBLIC;
GRANT EXECUTE ON FUNCTION tenant_ids TO vouched_app;

-- Enters the tenant and returns the key's caller. Nothing is cached, so a revocation holds on every replica at once.
CREATE FUNCTION authenticate(tenant uuid, key_digest bytea) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    roles CONSTANT text[] := ARRAY['reader', 'writer', 'reviewer', 'admin'];
    found_key record;
BEGIN
    PERFORM enter_tenant(tenant);
    SELECT least(k.expires_at, parent.expires_at) <= now() AS expired,
           coalesce(k.revoked_at, parent.revoked_at, p.removed_at, o.removed_at) IS NOT NULL AS revoked,
           jsonb_build_object(
               'tenant', t.id, 'settings', t.settings, 'secret', encode(t.secret, 'hex'),
               'id', p.id, 'name', p.name, 'kind', p.kind, 'person', coalesce(p.owner_id, p.id),
               -- An agent never holds more than its owner does now.
               'role', roles[least(array_position(roles, p.role), array_position(roles, o.role))],
               'key', k.id, 'projects', k.projects, 'mirror', k.mirror) AS caller
    INTO found_key
    FROM keys k
    JOIN principals p ON p.id = k.principal_id
    JOIN tenants t ON t.id = k.tenant_id
    LEFT JOIN principals o ON o.id = p.owner_id
    LEFT JOIN keys parent ON parent.id = k.parent_id
    WHERE k.digest = key_digest AND k.purpose <> 'link';
    IF NOT FOUND THEN
        RAISE SQLSTATE 'VC401' USING HINT = 'unauthorized',
            MESSAGE = 'This service does not know that key. Check the key and the URL, or ask an admin for a new key.';
    ELSIF found_key.revoked THEN
        RAISE SQLSTATE 'VC401' USING HINT = 'key_revoked', MESSAGE = 'That key was revoked. Ask an admin for a new one.';
    ELSIF found_key.expired THEN
        RAISE SQLSTATE 'VC401' USING HINT = 'key_expired', MESSAGE = 'That key has expired. Sign in again or get a new one.';
    END IF;
    RETURN found_key.caller;
END $$;

-- Whether a caller may open a record of this scope by its id.
CREATE FUNCTION may_see(scope scopes, person text, allowed text[]) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN (scope.private_to IS NULL OR scope.private_to IS NOT DISTINCT FROM person)
   AND (allowed IS NULL OR scope.project IS NULL OR scope.project = ANY (allowed));

-- The scopes that a read in a project, about a subject, sees. Either may be NULL or '*'.
CREATE FUNCTION visible_scopes(
    person text, caller_role text, allowed text[], in_project text, about text, need_subject boolean DEFAULT true
) RETURNS text[] LANGUAGE plpgsql STABLE AS $$
DECLARE
    chosen jsonb;
    team_wide boolean;
BEGIN
    IF in_project <> '*' AND in_project <> ALL (allowed) THEN
        RAISE SQLSTATE 'VC403' USING HINT = 'project_not_allowed', MESSAGE = format(
            'This key is limited to %s and cannot read the project %s.', array_to_string(allowed, ', '), in_project);
    END IF;
    IF about = '*' AND caller_role NOT IN ('reviewer', 'admin') THEN
        RAISE SQLSTATE 'VC403' USING HINT = 'role_too_low',
            MESSAGE = 'subject: "*" needs the role reviewer. Name one subject.';
    END IF;
    SELECT settings INTO chosen FROM projects WHERE slug = in_project;
    IF need_subject AND about IS NULL AND (chosen -> 'require_subject')::boolean THEN
        RAISE SQLSTATE 'VC422' USING HINT = 'subject_required',
            MESSAGE = format('The project %s requires a subject. Set `subject`.', in_project);
    END IF;
    team_wide := coalesce((chosen -> 'include_team_wide')::boolean, true);
    RETURN ARRAY(
        SELECT (s).id FROM (
            -- Apart, so that each part has an index however many subjects there are.
            SELECT s FROM scopes s WHERE s.subject IS NULL
            UNION ALL SELECT s FROM scopes s WHERE s.subject = about
            UNION ALL SELECT s FROM scopes s WHERE about = '*' AND s.subject IS NOT NULL
        ) AS candidates
        WHERE may_see(s, person, allowed)
          AND (in_project = '*' OR (s).project = in_project OR ((s).project IS NULL AND team_wide)));
END $$;
