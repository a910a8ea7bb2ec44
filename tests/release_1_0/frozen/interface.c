/* All that the headers of 1.0 declare. This stops compiling if a name is gone or a type has
 * changed, and stops linking if the shared library no longer exports a name. */
#include <vantage/vantage.h>

const char *vt_version(void);
extern const vt_table vt_boundary_table;
extern const vt_table vt_region_table;
extern const char *const vt_region_shape_names[];
vt_boundary_settings vt_boundary_settings_defaults(void);
vt_region vt_region_defaults(void);
const vt_region *vt_region_find(const vt_settings *settings, const char *name);
vt_status vt_region_set_points(vt_region *region, const vt_vec2 *points, size_t count);
bool vt_region_contains(const vt_region *region, vt_vec3 point);
vt_status vt_boundary_from_settings(vt_boundary *boundary, const vt_boundary_settings *settings,
    const vt_region *region, vt_error *error);
vt_status vt_boundary_from_region(vt_boundary *boundary, const vt_region *region, vt_error *error);
bool vt_boundary_contains(const vt_boundary *boundary, vt_vec3 point);
vt_vec3 vt_boundary_clamp(const vt_boundary *boundary, vt_vec3 point);
float vt_boundary_distance_inside(const vt_boundary *boundary, vt_vec3 point);
vt_status vt_boundary_outline(const vt_boundary *boundary, vt_vec2 *points, size_t count);
extern const vt_table vt_chase_table;
vt_chase_settings vt_chase_settings_defaults(void);
vt_chase_input vt_chase_input_defaults(void);
vt_chase *vt_chase_create(void);
vt_status vt_chase_copy(vt_chase *to, const vt_chase *from);
void vt_chase_destroy(vt_chase *camera);
vt_status vt_chase_configure(vt_chase *camera, const vt_chase_settings *settings, vt_error *error);
vt_status vt_chase_update(vt_chase *camera, const vt_chase_input *input, const vt_scene *scene,
    float dt);
vt_status vt_chase_snap(vt_chase *camera, const vt_subject *subject, const vt_scene *scene);
vt_status vt_chase_settle(vt_chase *camera, const vt_chase_input *input, const vt_scene *scene);
vt_view vt_chase_view(const vt_chase *camera);
vt_chase_report vt_chase_get_report(const vt_chase *camera);
const char *vt_chase_phase_name(vt_chase_phase phase);
size_t vt_settings_check(const vt_settings *settings, vt_finding_fn *report, void *context);
vt_vec3 vt_point_in(vt_axes axes, vt_vec3 point);
vt_vec3 vt_point_out(vt_axes axes, vt_vec3 point);
vt_vec3 vt_direction_in(vt_axes axes, vt_vec3 direction);
vt_vec3 vt_direction_out(vt_axes axes, vt_vec3 direction);
vt_bounds vt_bounds_in(vt_axes axes, vt_bounds bounds);
vt_bounds vt_bounds_out(vt_axes axes, vt_bounds bounds);
float vt_heading_in(vt_axes axes, float rotation);
float vt_heading_out(vt_axes axes, float heading);
vt_pose vt_view_out(vt_axes axes, const vt_view *view);
vt_view vt_view_in(vt_axes axes, const vt_pose *pose);
extern const vt_table vt_director_table;
extern const vt_table vt_blend_table;
vt_director_settings vt_director_settings_defaults(void);
vt_blend_settings vt_blend_settings_defaults(void);
vt_mode vt_mode_defaults(const char *id);
vt_director *vt_director_create(void);
vt_status vt_director_copy(vt_director *to, const vt_director *from);
void vt_director_destroy(vt_director *director);
vt_status vt_director_configure(vt_director *director, const vt_director_settings *settings,
    vt_error *error);
vt_status vt_director_set_blend(vt_director *director, const char *from, const char *to, const
    vt_blend_settings *settings, vt_error *error);
vt_status vt_director_load(vt_director *director, const vt_settings *settings, vt_error *error);
vt_status vt_director_set_mode(vt_director *director, const vt_mode *mode);
vt_status vt_director_remove_mode(vt_director *director, const char *id);
vt_status vt_director_activate(vt_director *director, const char *id);
vt_status vt_director_deactivate(vt_director *director, const char *id);
vt_status vt_director_restart_mode(vt_director *director, const char *id);
bool vt_director_is_active(const vt_director *director, const char *id);
bool vt_director_is_live(const vt_director *director, const char *id);
vt_status vt_director_feed(vt_director *director, const char *id, const vt_view *view);
vt_status vt_director_update(vt_director *director, vt_viewport viewport, float dt);
vt_status vt_director_cut(vt_director *director);
vt_view vt_director_view(const vt_director *director);
vt_director_report vt_director_get_report(const vt_director *director);
bool vt_director_mode_at(const vt_director *director, size_t index, vt_mode_report *report);
bool vt_director_poll_event(vt_director *director, vt_event *event);
const char *vt_status_text(vt_status status);
vt_focus vt_focus_defaults(void);
bool vt_focus_is_valid(const vt_focus *focus);
vt_focus vt_focus_capture(const vt_topdown *camera, vt_id subject);
vt_status vt_focus_apply(const vt_focus *focus, vt_topdown *camera, const vt_scene *scene, float
    seconds);
vt_status vt_focus_encode(const vt_focus *focus, uint8_t bytes[VT_FOCUS_BYTES]);
vt_status vt_focus_decode(const uint8_t *bytes, size_t size, vt_focus *focus);
vt_focus_board *vt_focus_board_create(void);
vt_status vt_focus_board_copy(vt_focus_board *to, const vt_focus_board *from);
void vt_focus_board_destroy(vt_focus_board *board);
void vt_focus_board_clear(vt_focus_board *board);
vt_status vt_focus_board_request(vt_focus_board *board, const vt_focus *focus);
bool vt_focus_board_take_request(vt_focus_board *board, vt_focus *focus);
vt_status vt_focus_board_publish(vt_focus_board *board, const vt_focus *focus);
vt_status vt_focus_board_receive(vt_focus_board *board, const vt_focus *focus);
bool vt_focus_board_latest(const vt_focus_board *board, vt_focus *focus);
bool vt_focus_board_poll_event(vt_focus_board *board, vt_event *event);
vt_focus_policy vt_focus_policy_defaults(void);
vt_focus_verdict vt_focus_admit(const vt_focus_policy *policy, vt_focus_sender *sender, double now,
    vt_focus *request);
const char *vt_focus_verdict_text(vt_focus_verdict verdict);
extern const vt_table vt_occlusion_table;
vt_occlusion_settings vt_occlusion_settings_defaults(void);
vt_preset *vt_preset_create(const char *name);
vt_preset *vt_preset_parse(const void *bytes, size_t size, const char *name, vt_error *error);
vt_preset *vt_preset_load(const char *path, vt_error *error);
vt_preset *vt_preset_clone(const vt_preset *preset);
void vt_preset_destroy(vt_preset *preset);
const char *vt_preset_name(const vt_preset *preset);
size_t vt_preset_count(const vt_preset *preset);
vt_preset_entry vt_preset_at(const vt_preset *preset, size_t index);
vt_preset_entry vt_preset_find(const vt_preset *preset, const char *section, const char *key);
vt_status vt_preset_set(vt_preset *preset, const char *section, const char *key, const char *value);
void vt_preset_remove(vt_preset *preset, const char *section, const char *key);
char *vt_preset_text(const vt_preset *preset);
vt_status vt_preset_save(const vt_preset *preset, const char *path, vt_error *error);
extern const vt_table vt_rail_table;
extern const vt_table vt_rail_stop_table;
vt_rail_settings vt_rail_settings_defaults(void);
vt_rail_stop vt_rail_stop_defaults(void);
vt_rail_input vt_rail_input_defaults(void);
vt_status vt_rail_validate(const vt_rail_settings *settings, const vt_rail_stop *stops, size_t
    stop_count, vt_error *error);
vt_rail *vt_rail_create(void);
vt_status vt_rail_copy(vt_rail *to, const vt_rail *from);
void vt_rail_destroy(vt_rail *rail);
vt_status vt_rail_configure(vt_rail *rail, const vt_rail_settings *settings, const vt_rail_stop
    *stops, size_t stop_count, vt_error *error);
vt_status vt_rail_load(vt_rail *rail, const vt_settings *settings, const char *name, vt_error
    *error);
vt_status vt_rail_update(vt_rail *rail, const vt_rail_input *input, float dt);
vt_status vt_rail_restart(vt_rail *rail, const vt_rail_input *input);
vt_status vt_rail_skip_to(vt_rail *rail, int stop);
vt_view vt_rail_view(const vt_rail *rail);
vt_rail_report vt_rail_get_report(const vt_rail *rail);
vt_vec3 vt_rail_position_at(const vt_rail *rail, float distance);
extern const char *const vt_lag_phase_names[];
vt_rig_input vt_rig_input_defaults(void);
vt_rig *vt_rig_create(void);
vt_status vt_rig_copy(vt_rig *to, const vt_rig *from);
void vt_rig_destroy(vt_rig *camera);
vt_status vt_rig_configure(vt_rig *camera, const vt_rig_setup *setup, vt_error *error);
vt_status vt_rig_refresh(vt_rig *camera, const vt_settings *settings, vt_error *error);
vt_status vt_rig_switch(vt_rig *camera, const vt_rig_setup *setup, vt_error *error);
const char *vt_rig_name(const vt_rig *camera);
vt_status vt_rig_update(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene, float dt);
vt_status vt_rig_update_part(vt_rig *camera, vt_rig_input *input, const vt_scene *scene, float *dt,
    float seconds);
vt_view vt_rig_foresee(const vt_rig *camera, const vt_rig_input *input, const vt_scene *scene, float
    dt);
float vt_rig_coming_turn(const vt_rig *camera, const vt_rig_input *input, float seconds);
vt_status vt_rig_settle(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene);
vt_status vt_rig_snap(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene);
vt_status vt_rig_set_look(vt_rig *camera, float yaw, float pitch);
vt_status vt_rig_swap_shoulder(vt_rig *camera);
vt_status vt_rig_set_driver(vt_rig *camera, const char *name, float value);
vt_status vt_rig_push_shift(vt_rig *camera, const char *source, const vt_shift_push *push);
vt_status vt_rig_clear_shift(vt_rig *camera, const char *source, float blend_time);
vt_view vt_rig_view(const vt_rig *camera);
vt_rig_report vt_rig_get_report(const vt_rig *camera);
size_t vt_rig_get_shifts(const vt_rig *camera, vt_shift_report *shifts, size_t capacity);
const char *vt_rig_driver_at(const vt_rig *camera, size_t index, float *value);
const char *vt_rig_push_at(const vt_rig *camera, size_t index, vt_shift_push *push);
vt_rig_preview_input vt_rig_preview_input_defaults(void);
vt_status vt_rig_preview_compute(vt_rig_preview *preview, const vt_rig_setup *setup, const
    vt_rig_preview_input *input);
extern const vt_table vt_rig_table;
vt_rig_settings vt_rig_settings_defaults(void);
vt_rig_setup vt_rig_setup_defaults(void);
vt_status vt_rig_setup_gather(vt_rig_setup *setup, const vt_settings *settings, const char *name,
    vt_error *error);
vt_status vt_rig_setup_validate(const vt_rig_setup *setup, vt_error *error);
vt_scene vt_scene_defaults(void);
extern const char *const vt_channel_names[];
vt_settings *vt_settings_create(void);
vt_settings *vt_settings_create_empty(void);
vt_settings *vt_settings_clone(const vt_settings *settings);
vt_status vt_settings_copy(vt_settings *to, const vt_settings *from);
void vt_settings_destroy(vt_settings *settings);
vt_status vt_settings_register(vt_settings *settings, const vt_table *table);
vt_status vt_settings_limit(vt_settings *settings, const vt_table *table, size_t most);
const vt_table *vt_settings_table_at(const vt_settings *settings, size_t index);
const vt_table *vt_settings_table_for(const vt_settings *settings, const char *section);
size_t vt_settings_count(const vt_settings *settings);
vt_section vt_settings_at(const vt_settings *settings, size_t index);
vt_section vt_settings_find(const vt_settings *settings, const char *section);
const void *vt_settings_values(const vt_settings *settings, const char *section);
vt_status vt_settings_set(vt_settings *settings, const char *key, const char *value, vt_error
    *error);
vt_status vt_settings_get(const vt_settings *settings, const char *key, char *text, size_t size);
vt_status vt_settings_apply(vt_settings *settings, const vt_preset *preset, vt_error *error);
vt_status vt_settings_load(vt_settings *settings, const char *path, vt_error *error);
bool vt_settings_next_unknown(const vt_settings *settings, const vt_preset *preset, size_t *cursor,
    vt_error *notice);
vt_status vt_settings_store(const vt_settings *settings, const vt_settings *base, vt_preset *preset,
    vt_error *error);
size_t vt_settings_diff(const vt_settings *before, const vt_settings *after, vt_change_fn *report,
    void *context);
extern const vt_table vt_shake_table;
vt_shake_settings vt_shake_settings_defaults(void);
vt_shake *vt_shake_create(void);
vt_status vt_shake_copy(vt_shake *to, const vt_shake *from);
void vt_shake_destroy(vt_shake *shake);
vt_status vt_shake_configure(vt_shake *shake, const vt_shake_settings *settings, vt_error *error);
vt_status vt_shake_add_impulse(vt_shake *shake, vt_vec3 position, float strength);
vt_status vt_shake_clear(vt_shake *shake);
vt_status vt_shake_update(vt_shake *shake, float dt);
vt_view vt_shake_apply(const vt_shake *shake, const vt_view *view, float scale);
float vt_shake_strength_at(const vt_shake *shake, vt_vec3 position);
extern const vt_table vt_shift_table;
extern const char *const vt_driver_names[];
extern const char *const vt_shift_mode_names[];
vt_shift_settings vt_shift_settings_defaults(void);
vt_shift_push vt_shift_push_defaults(void);
vt_driver_info vt_driver_describe(vt_driver driver);
float vt_shift_full(const vt_shift_settings *shift);
float vt_shift_strength(const vt_shift_settings *shift, float reading);
extern const vt_table vt_softlock_table;
vt_softlock_settings vt_softlock_settings_defaults(void);
vt_softlock_input vt_softlock_input_defaults(void);
vt_softlock_state vt_softlock_state_defaults(void);
vt_softlock_candidate vt_softlock_candidate_defaults(void);
vt_status vt_softlock_evaluate(const vt_softlock_settings *settings, const vt_softlock_state *state,
    const vt_softlock_input *input, const vt_scene *scene, float dt, vt_softlock_result *result);
vt_status vt_softlock_settle(const vt_softlock_settings *settings, const vt_softlock_state *state,
    const vt_softlock_input *input, const vt_scene *scene, vt_softlock_result *result);
vt_softlock_verdict vt_softlock_judge(const vt_softlock_settings *settings, const vt_softlock_state
    *state, const vt_softlock_input *input, const vt_scene *scene, size_t index);
const char *vt_softlock_gate_name(vt_softlock_gate gate);
vt_mode vt_softlock_mode(const vt_softlock_result *result, const char *id, int priority, bool
    active);
void vt_table_defaults(const vt_table *table, const char *section, void *values);
vt_status vt_table_validate(const vt_table *table, const void *values, vt_error *error);
const vt_setting *vt_table_find(const vt_table *table, const char *key);
vt_status vt_setting_parse(const vt_setting *row, const char *text, void *values, vt_error *error);
void vt_setting_format(const vt_setting *row, const void *values, char *text, size_t size);
void vt_setting_describe(const vt_setting *row, char *text, size_t size);
bool vt_setting_equal(const vt_setting *row, const void *values, const void *other_values);
const char *vt_setting_type_name(vt_setting_type type);
vt_topdown_input vt_topdown_input_defaults(void);
vt_topdown *vt_topdown_create(void);
vt_status vt_topdown_copy(vt_topdown *to, const vt_topdown *from);
void vt_topdown_destroy(vt_topdown *camera);
vt_status vt_topdown_configure(vt_topdown *camera, const vt_topdown_settings *settings, vt_error
    *error);
vt_status vt_topdown_restart(vt_topdown *camera, const char *key);
vt_status vt_topdown_configure_boundary(vt_topdown *camera, const vt_boundary_settings *settings,
    const vt_region *region, vt_error *error);
vt_status vt_topdown_configure_occlusion(vt_topdown *camera, const vt_occlusion_settings *settings,
    vt_error *error);
vt_status vt_topdown_activate(vt_topdown *camera);
vt_status vt_topdown_deactivate(vt_topdown *camera);
size_t vt_topdown_default_owner(vt_topdown *const *cameras, size_t count);
vt_status vt_topdown_update(vt_topdown *camera, const vt_topdown_input *input, const vt_scene
    *scene, float dt);
vt_status vt_topdown_nudge(vt_topdown *camera, const vt_topdown_input *input, const vt_scene
    *scene);
vt_status vt_topdown_snap(vt_topdown *camera, const vt_topdown_input *input, const vt_scene *scene);
vt_status vt_topdown_settle(vt_topdown *camera, const vt_topdown_input *input, const vt_scene
    *scene);
vt_status vt_topdown_set_projection(vt_topdown *camera, vt_projection projection);
vt_status vt_topdown_set_tracking(vt_topdown *camera, vt_tracking tracking);
vt_view_state vt_topdown_capture(const vt_topdown *camera);
vt_status vt_topdown_apply(vt_topdown *camera, const vt_view_state *state, bool clamp_to_boundary);
vt_status vt_topdown_travel(vt_topdown *camera, const vt_view_state *state, float seconds);
vt_status vt_topdown_cancel_travel(vt_topdown *camera);
vt_status vt_topdown_focus_point(vt_topdown *camera, vt_vec2 point, float seconds);
vt_status vt_topdown_focus_bounds(vt_topdown *camera, vt_bounds bounds, bool fit, const vt_scene
    *scene, float seconds);
vt_status vt_topdown_set_viewport(vt_topdown *camera, vt_viewport viewport);
vt_status vt_topdown_recall(vt_topdown *camera, const vt_settings *bookmarks, const char *name,
    float seconds);
vt_view vt_topdown_view(const vt_topdown *camera);
vt_topdown_report vt_topdown_get_report(const vt_topdown *camera);
vt_occlusion_report vt_topdown_occlusion(const vt_topdown *camera);
const vt_boundary *vt_topdown_boundary(const vt_topdown *camera);
bool vt_topdown_hides(const vt_topdown *camera, vt_id id);
vt_status vt_topdown_forget_solid(vt_topdown *camera, vt_id id);
bool vt_topdown_poll_event(vt_topdown *camera, vt_event *event);
extern const vt_table vt_topdown_table;
extern const vt_table vt_topdown_named_table;
vt_topdown_settings vt_topdown_settings_defaults(void);
vt_status vt_topdown_settings_validate(const vt_topdown_settings *settings, vt_error *error);
vt_tracker vt_tracker_defaults(void);
bool vt_tracker_counts(const vt_tracker *tracker);
vt_trackers *vt_trackers_create(void);
vt_status vt_trackers_copy(vt_trackers *to, const vt_trackers *from);
void vt_trackers_destroy(vt_trackers *trackers);
vt_status vt_trackers_set(vt_trackers *trackers, const vt_tracker *tracker);
vt_status vt_trackers_remove(vt_trackers *trackers, vt_id id);
void vt_trackers_clear(vt_trackers *trackers);
size_t vt_trackers_count(const vt_trackers *trackers);
vt_tracker vt_trackers_at(const vt_trackers *trackers, size_t index);
vt_tracker vt_trackers_find(const vt_trackers *trackers, vt_id id);
vt_vec3 vt_tracker_location(const vt_tracker *tracker);
vt_subject vt_subject_defaults(void);
const char *vt_event_name(vt_event_kind kind);
vt_view vt_view_defaults(void);
vt_viewport vt_viewport_defaults(void);
bool vt_view_is_valid(const vt_view *view);
vt_basis vt_view_basis(const vt_view *view);
vt_viewport vt_view_frame(const vt_view *view, vt_viewport viewport);
vt_ray vt_view_ray(const vt_view *view, vt_viewport viewport, vt_vec2 pixel);
bool vt_view_project(const vt_view *view, vt_viewport viewport, vt_vec3 point, vt_vec2 *percent);
bool vt_view_project_pixel(const vt_view *view, vt_viewport viewport, vt_vec3 point, vt_vec2
    *pixel);
vt_matrix vt_view_matrix(const vt_view *view);
vt_matrix vt_view_projection(const vt_view *view, vt_viewport viewport, float near_depth, float
    far_depth);
extern const char *const vt_projection_names[];
extern const char *const vt_tracking_names[];
extern const vt_table vt_bookmark_table;
vt_view_state vt_view_state_defaults(void);
vt_status vt_bookmark_save(vt_settings *settings, const char *name, const vt_view_state *state,
    vt_error *error);
const vt_view_state *vt_bookmark_find(const vt_settings *settings, const char *name);
vt_status vt_bookmark_remove(vt_settings *settings, const char *name);
const char *vt_bookmark_name_at(const vt_settings *settings, size_t index);
extern const vt_table vt_zone_table;
vt_zone_settings vt_zone_settings_defaults(void);
vt_zones *vt_zones_create(void);
vt_status vt_zones_copy(vt_zones *to, const vt_zones *from);
void vt_zones_destroy(vt_zones *zones);
vt_status vt_zones_set(vt_zones *zones, const char *name, const vt_zone_settings *settings, const
    vt_region *region, vt_error *error);
vt_status vt_zones_remove(vt_zones *zones, const char *name);
vt_status vt_zones_load(vt_zones *zones, const vt_settings *settings, vt_error *error);
vt_status vt_zones_update(vt_zones *zones, const vt_subject *subject, float dt);
vt_status vt_zones_settle(vt_zones *zones, const vt_subject *subject);
vt_status vt_zones_direct(vt_zones *zones, vt_director *director);
vt_zones_report vt_zones_get_report(const vt_zones *zones);
bool vt_zones_at(const vt_zones *zones, size_t index, vt_zone_report *report);
bool vt_zones_poll_event(vt_zones *zones, vt_event *event);

#define F(name) (void (*)(void))name
void (*const functions[])(void) = {
    F(vt_version), F(vt_boundary_settings_defaults), F(vt_region_defaults), F(vt_region_find),
    F(vt_region_set_points), F(vt_region_contains), F(vt_boundary_from_settings),
    F(vt_boundary_from_region), F(vt_boundary_contains), F(vt_boundary_clamp),
    F(vt_boundary_distance_inside), F(vt_boundary_outline), F(vt_chase_settings_defaults),
    F(vt_chase_input_defaults), F(vt_chase_create), F(vt_chase_copy), F(vt_chase_destroy),
    F(vt_chase_configure), F(vt_chase_update), F(vt_chase_snap), F(vt_chase_settle),
    F(vt_chase_view), F(vt_chase_get_report), F(vt_chase_phase_name), F(vt_settings_check),
    F(vt_point_in), F(vt_point_out), F(vt_direction_in), F(vt_direction_out), F(vt_bounds_in),
    F(vt_bounds_out), F(vt_heading_in), F(vt_heading_out), F(vt_view_out), F(vt_view_in),
    F(vt_director_settings_defaults), F(vt_blend_settings_defaults), F(vt_mode_defaults),
    F(vt_director_create), F(vt_director_copy), F(vt_director_destroy), F(vt_director_configure),
    F(vt_director_set_blend), F(vt_director_load), F(vt_director_set_mode),
    F(vt_director_remove_mode), F(vt_director_activate), F(vt_director_deactivate),
    F(vt_director_restart_mode), F(vt_director_is_active), F(vt_director_is_live),
    F(vt_director_feed), F(vt_director_update), F(vt_director_cut), F(vt_director_view),
    F(vt_director_get_report), F(vt_director_mode_at), F(vt_director_poll_event), F(vt_status_text),
    F(vt_focus_defaults), F(vt_focus_is_valid), F(vt_focus_capture), F(vt_focus_apply),
    F(vt_focus_encode), F(vt_focus_decode), F(vt_focus_board_create), F(vt_focus_board_copy),
    F(vt_focus_board_destroy), F(vt_focus_board_clear), F(vt_focus_board_request),
    F(vt_focus_board_take_request), F(vt_focus_board_publish), F(vt_focus_board_receive),
    F(vt_focus_board_latest), F(vt_focus_board_poll_event), F(vt_focus_policy_defaults),
    F(vt_focus_admit), F(vt_focus_verdict_text), F(vt_occlusion_settings_defaults),
    F(vt_preset_create), F(vt_preset_parse), F(vt_preset_load), F(vt_preset_clone),
    F(vt_preset_destroy), F(vt_preset_name), F(vt_preset_count), F(vt_preset_at), F(vt_preset_find),
    F(vt_preset_set), F(vt_preset_remove), F(vt_preset_text), F(vt_preset_save),
    F(vt_rail_settings_defaults), F(vt_rail_stop_defaults), F(vt_rail_input_defaults),
    F(vt_rail_validate), F(vt_rail_create), F(vt_rail_copy), F(vt_rail_destroy),
    F(vt_rail_configure), F(vt_rail_load), F(vt_rail_update), F(vt_rail_restart),
    F(vt_rail_skip_to), F(vt_rail_view), F(vt_rail_get_report), F(vt_rail_position_at),
    F(vt_rig_input_defaults), F(vt_rig_create), F(vt_rig_copy), F(vt_rig_destroy),
    F(vt_rig_configure), F(vt_rig_refresh), F(vt_rig_switch), F(vt_rig_name), F(vt_rig_update),
    F(vt_rig_update_part), F(vt_rig_foresee), F(vt_rig_coming_turn), F(vt_rig_settle),
    F(vt_rig_snap), F(vt_rig_set_look), F(vt_rig_swap_shoulder), F(vt_rig_set_driver),
    F(vt_rig_push_shift), F(vt_rig_clear_shift), F(vt_rig_view), F(vt_rig_get_report),
    F(vt_rig_get_shifts), F(vt_rig_driver_at), F(vt_rig_push_at), F(vt_rig_preview_input_defaults),
    F(vt_rig_preview_compute), F(vt_rig_settings_defaults), F(vt_rig_setup_defaults),
    F(vt_rig_setup_gather), F(vt_rig_setup_validate), F(vt_scene_defaults), F(vt_settings_create),
    F(vt_settings_create_empty), F(vt_settings_clone), F(vt_settings_copy), F(vt_settings_destroy),
    F(vt_settings_register), F(vt_settings_limit), F(vt_settings_table_at),
    F(vt_settings_table_for), F(vt_settings_count), F(vt_settings_at), F(vt_settings_find),
    F(vt_settings_values), F(vt_settings_set), F(vt_settings_get), F(vt_settings_apply),
    F(vt_settings_load), F(vt_settings_next_unknown), F(vt_settings_store), F(vt_settings_diff),
    F(vt_shake_settings_defaults), F(vt_shake_create), F(vt_shake_copy), F(vt_shake_destroy),
    F(vt_shake_configure), F(vt_shake_add_impulse), F(vt_shake_clear), F(vt_shake_update),
    F(vt_shake_apply), F(vt_shake_strength_at), F(vt_shift_settings_defaults),
    F(vt_shift_push_defaults), F(vt_driver_describe), F(vt_shift_full), F(vt_shift_strength),
    F(vt_softlock_settings_defaults), F(vt_softlock_input_defaults), F(vt_softlock_state_defaults),
    F(vt_softlock_candidate_defaults), F(vt_softlock_evaluate), F(vt_softlock_settle),
    F(vt_softlock_judge), F(vt_softlock_gate_name), F(vt_softlock_mode), F(vt_table_defaults),
    F(vt_table_validate), F(vt_table_find), F(vt_setting_parse), F(vt_setting_format),
    F(vt_setting_describe), F(vt_setting_equal), F(vt_setting_type_name),
    F(vt_topdown_input_defaults), F(vt_topdown_create), F(vt_topdown_copy), F(vt_topdown_destroy),
    F(vt_topdown_configure), F(vt_topdown_restart), F(vt_topdown_configure_boundary),
    F(vt_topdown_configure_occlusion), F(vt_topdown_activate), F(vt_topdown_deactivate),
    F(vt_topdown_default_owner), F(vt_topdown_update), F(vt_topdown_nudge), F(vt_topdown_snap),
    F(vt_topdown_settle), F(vt_topdown_set_projection), F(vt_topdown_set_tracking),
    F(vt_topdown_capture), F(vt_topdown_apply), F(vt_topdown_travel), F(vt_topdown_cancel_travel),
    F(vt_topdown_focus_point), F(vt_topdown_focus_bounds), F(vt_topdown_set_viewport),
    F(vt_topdown_recall), F(vt_topdown_view), F(vt_topdown_get_report), F(vt_topdown_occlusion),
    F(vt_topdown_boundary), F(vt_topdown_hides), F(vt_topdown_forget_solid),
    F(vt_topdown_poll_event), F(vt_topdown_settings_defaults), F(vt_topdown_settings_validate),
    F(vt_tracker_defaults), F(vt_tracker_counts), F(vt_trackers_create), F(vt_trackers_copy),
    F(vt_trackers_destroy), F(vt_trackers_set), F(vt_trackers_remove), F(vt_trackers_clear),
    F(vt_trackers_count), F(vt_trackers_at), F(vt_trackers_find), F(vt_tracker_location),
    F(vt_subject_defaults), F(vt_event_name), F(vt_view_defaults), F(vt_viewport_defaults),
    F(vt_view_is_valid), F(vt_view_basis), F(vt_view_frame), F(vt_view_ray), F(vt_view_project),
    F(vt_view_project_pixel), F(vt_view_matrix), F(vt_view_projection), F(vt_view_state_defaults),
    F(vt_bookmark_save), F(vt_bookmark_find), F(vt_bookmark_remove), F(vt_bookmark_name_at),
    F(vt_zone_settings_defaults), F(vt_zones_create), F(vt_zones_copy), F(vt_zones_destroy),
    F(vt_zones_set), F(vt_zones_remove), F(vt_zones_load), F(vt_zones_update), F(vt_zones_settle),
    F(vt_zones_direct), F(vt_zones_get_report), F(vt_zones_at), F(vt_zones_poll_event),
};

const void *const data[] = {
    &vt_boundary_table, &vt_region_table, &vt_region_shape_names, &vt_chase_table,
    &vt_director_table, &vt_blend_table, &vt_occlusion_table, &vt_rail_table, &vt_rail_stop_table,
    &vt_lag_phase_names, &vt_rig_table, &vt_channel_names, &vt_shake_table, &vt_shift_table,
    &vt_driver_names, &vt_shift_mode_names, &vt_softlock_table, &vt_topdown_table,
    &vt_topdown_named_table, &vt_projection_names, &vt_tracking_names, &vt_bookmark_table,
    &vt_zone_table,
};

const long long constants[] = {
    VT_OK, VT_INVALID_ARGUMENT, VT_INVALID_SETTINGS, VT_INVALID_SUBJECT, VT_NOT_FOUND, VT_FULL,
    VT_OUT_OF_MEMORY, VT_BAD_FILE, VT_IO_ERROR, VT_REFUSED, VT_ERROR_SIZE, VT_NAME_SIZE,
    VT_MAX_EVENTS, VT_EVENT_TRAVEL_COMPLETED, VT_EVENT_TRAVEL_CANCELLED, VT_EVENT_OCCLUDER_ENTERED,
    VT_EVENT_OCCLUDER_LEFT, VT_EVENT_MODE_ACTIVATED, VT_EVENT_MODE_DEACTIVATED,
    VT_EVENT_LOCK_ACQUIRED, VT_EVENT_LOCK_LOST, VT_EVENT_ZONE_ENTERED, VT_EVENT_ZONE_LEFT,
    VT_EVENT_FOCUS_CHANGED, VT_MAX_PRESET_BYTES, VT_MAX_PRESET_LINES, VT_KEY_SIZE, VT_VALUE_SIZE,
    VT_SETTING_FLAG, VT_SETTING_INTEGER, VT_SETTING_NUMBER, VT_SETTING_CHOICE, VT_SETTING_VEC2,
    VT_SETTING_VEC3, VT_SETTING_POINTS2, VT_SETTING_POINTS3, VT_SETTING_TEXT, VT_MAX_TABLES,
    VT_MAX_SECTIONS, VT_MAX_POLYGON_POINTS, VT_MIN_OUTLINE_POINTS, VT_MAX_OUTLINE_POINTS,
    VT_REGION_BOX, VT_REGION_SPLINE, VT_BOUNDARY_NONE, VT_BOUNDARY_CIRCLE, VT_BOUNDARY_RECTANGLE,
    VT_BOUNDARY_POLYGON, VT_BOUNDARY_REGION, VT_HOLDS_PIVOT, VT_HOLDS_VIEW, VT_CHANNEL_TERRAIN,
    VT_CHANNEL_CAMERA, VT_CHANNEL_VISIBILITY, VT_CHANNEL_PAWN, VT_CHASE_WAITING, VT_CHASE_HOLDING,
    VT_CHASE_FOLLOWING, VT_Y_UP_RIGHT_HANDED, VT_Y_UP_LEFT_HANDED, VT_MAX_MODES, VT_MAX_PAIR_BLENDS,
    VT_MAX_BLEND_TIME, VT_BLEND_EASE_IN_OUT, VT_BLEND_LINEAR, VT_BLEND_EASE_IN, VT_BLEND_EASE_OUT,
    VT_BLEND_CUT, VT_BLEND_AUTO, VT_OCCLUSION_SAMPLES, VT_MAX_OCCLUDERS, VT_OCCLUSION_OFF,
    VT_OCCLUSION_HIDE, VT_OCCLUSION_NOTIFY, VT_PERSPECTIVE, VT_ORTHOGRAPHIC, VT_TRACKING_MANUAL,
    VT_TRACKING_FOLLOW, VT_TRACKING_AUTO_FRAME, VT_VALUE_DELTA, VT_VALUE_RATE,
    VT_MOVEMENT_IMMEDIATE, VT_MOVEMENT_SMOOTH, VT_MOVEMENT_INERTIAL, VT_POINTER_LEFT,
    VT_POINTER_MIDDLE, VT_POINTER_RIGHT, VT_MAX_TRACKERS, VT_MAX_TRACKER_OWNERS, VT_MAX_TOUCHES,
    VT_FOCUS_BYTES, VT_FOCUS_VERSION, VT_FOCUS_SUBJECT_ALLOWED, VT_FOCUS_SUBJECT_UNKNOWN,
    VT_FOCUS_SUBJECT_FORBIDDEN, VT_FOCUS_ACCEPTED, VT_FOCUS_TOO_SOON, VT_FOCUS_INVALID,
    VT_FOCUS_OUT_OF_RANGE, VT_FOCUS_BAD_SUBJECT, VT_MAX_RAIL_POINTS, VT_MAX_RAIL_STOPS,
    VT_CAPTION_SIZE, VT_RAIL_BY_TIME, VT_RAIL_BY_NEAREST, VT_RAIL_LOOK_AUTO, VT_RAIL_LOOK_AHEAD,
    VT_RAIL_LOOK_SUBJECT, VT_MAX_CURVE_POINTS, VT_DRIVER_LOOK_UP, VT_DRIVER_LOOK_DOWN,
    VT_DRIVER_TURNING, VT_DRIVER_LOOK_AWAY, VT_DRIVER_SPEED, VT_DRIVER_CROUCH, VT_DRIVER_AIM,
    VT_DRIVER_FALLING, VT_DRIVER_CEILING_ROOM, VT_DRIVER_SLOPE, VT_DRIVER_LOCK_DISTANCE,
    VT_DRIVER_FRAMING_SUBJECT, VT_DRIVER_GAP_ROOM, VT_DRIVER_GAMEPLAY, VT_DRIVER_COUNT,
    VT_SHIFT_SLIDE, VT_SHIFT_TURN, VT_MAX_SHIFTS, VT_MAX_BLENDED_RIGS, VT_MAX_PUSHED_SHIFTS,
    VT_MAX_GAMEPLAY_DRIVERS, VT_MAX_RIG_PROBES, VT_MAX_SHIFT_REPORTS, VT_LAG_TRACKING,
    VT_LAG_LAGGING, VT_LAG_RETURNING, VT_RIG_PROBE_ARM, VT_RIG_PROBE_CEILING, VT_RIG_PROBE_GROUND,
    VT_RIG_PROBE_GAP, VT_RIG_PROBE_SHOULDER, VT_MAX_IMPULSES, VT_SOFTLOCK_BAD_SETTINGS,
    VT_SOFTLOCK_BAD_STATE, VT_SOFTLOCK_BAD_INPUT, VT_SOFTLOCK_BAD_CANDIDATE, VT_SOFTLOCK_PASSED,
    VT_SOFTLOCK_INVALID, VT_SOFTLOCK_INELIGIBLE, VT_SOFTLOCK_TOO_FAR, VT_SOFTLOCK_OFF_ANGLE,
    VT_SOFTLOCK_OUT_OF_SIGHT, VT_MAX_ZONES,
};

#define M(type, member) offsetof(type, member)
const size_t members[] = {
    M(vt_error, line), M(vt_error, message), M(vt_vec2, x), M(vt_vec2, y), M(vt_vec3, x),
    M(vt_vec3, y), M(vt_vec3, z), M(vt_bounds, min), M(vt_bounds, max), M(vt_subject, position),
    M(vt_subject, heading), M(vt_subject, velocity), M(vt_subject, teleported), M(vt_subject, id),
    M(vt_event, kind), M(vt_event, id), M(vt_event, name), M(vt_preset_entry, section),
    M(vt_preset_entry, key), M(vt_preset_entry, value), M(vt_preset_entry, line),
    M(vt_preset_entry, is_header), M(vt_setting, key), M(vt_setting, type), M(vt_setting, offset),
    M(vt_setting, size), M(vt_setting, default_text), M(vt_setting, min), M(vt_setting, max),
    M(vt_setting, slider_min), M(vt_setting, slider_max), M(vt_setting, unit), M(vt_setting, help),
    M(vt_setting, group), M(vt_setting, label), M(vt_setting, choices), M(vt_setting, optional),
    M(vt_setting, accepts), M(vt_table, section), M(vt_table, title), M(vt_table, rows),
    M(vt_table, row_count), M(vt_table, size), M(vt_table, built_in), M(vt_table, children),
    M(vt_table, adjust_defaults), M(vt_table, upgrade), M(vt_section, name), M(vt_section, table),
    M(vt_section, values), M(vt_section, defaults), M(vt_section, removable), M(vt_polygon, count),
    M(vt_polygon, items), M(vt_region, shape), M(vt_region, position), M(vt_region, rotation),
    M(vt_region, scale), M(vt_region, size), M(vt_region, points), M(vt_boundary_settings, shape),
    M(vt_boundary_settings, center), M(vt_boundary_settings, radius), M(vt_boundary_settings, size),
    M(vt_boundary_settings, points), M(vt_boundary_settings, region),
    M(vt_boundary_settings, soft_width), M(vt_boundary_settings, soft_min_scale),
    M(vt_boundary_settings, holds), M(vt_boundary, shape), M(vt_boundary, center),
    M(vt_boundary, radius), M(vt_boundary, corners), M(vt_sweep, from), M(vt_sweep, to),
    M(vt_sweep, radius), M(vt_sweep, channel), M(vt_sweep, ignore), M(vt_sweep, ignore_count),
    M(vt_hit, id), M(vt_hit, fraction), M(vt_hit, normal), M(vt_hit, started_inside),
    M(vt_scene, context), M(vt_scene, sweep), M(vt_scene, bounds), M(vt_view, position),
    M(vt_view, yaw), M(vt_view, pitch), M(vt_view, roll), M(vt_view, fov), M(vt_view, ortho_width),
    M(vt_view, aspect), M(vt_viewport, x), M(vt_viewport, y), M(vt_viewport, width),
    M(vt_viewport, height), M(vt_basis, forward), M(vt_basis, right), M(vt_basis, up),
    M(vt_ray, origin), M(vt_ray, direction), M(vt_matrix, m), M(vt_chase_settings, arm),
    M(vt_chase_settings, pivot_height), M(vt_chase_settings, socket_offset),
    M(vt_chase_settings, fov), M(vt_chase_settings, min_pitch), M(vt_chase_settings, max_pitch),
    M(vt_chase_settings, look_sensitivity), M(vt_chase_settings, look_rate),
    M(vt_chase_settings, invert_pitch), M(vt_chase_settings, look_threshold),
    M(vt_chase_settings, default_pitch), M(vt_chase_settings, follow_delay),
    M(vt_chase_settings, follow_start_speed), M(vt_chase_settings, min_follow_speed),
    M(vt_chase_settings, full_follow_speed), M(vt_chase_settings, min_follow_rate),
    M(vt_chase_settings, max_follow_rate), M(vt_chase_settings, collision),
    M(vt_chase_settings, probe_radius), M(vt_chase_settings, probe_channel),
    M(vt_chase_settings, collision_recovery), M(vt_chase_input, subject), M(vt_chase_input, look),
    M(vt_chase_input, look_rate), M(vt_chase_input, look_pixels), M(vt_chase_input, look_stick),
    M(vt_chase_report, pivot), M(vt_chase_report, arm), M(vt_chase_report, collided_arm),
    M(vt_chase_report, phase), M(vt_chase_report, delay_left), M(vt_chase_report, speed),
    M(vt_chase_report, goal_yaw), M(vt_chase_report, goal_is_travel), M(vt_chase_report, rate),
    M(vt_chase_report, probe), M(vt_finding, key), M(vt_finding, other_key), M(vt_finding, message),
    M(vt_quat, x), M(vt_quat, y), M(vt_quat, z), M(vt_quat, w), M(vt_pose, position),
    M(vt_pose, rotation), M(vt_pose, fov), M(vt_pose, ortho_width), M(vt_pose, aspect),
    M(vt_director_settings, blend_time), M(vt_director_settings, blend_curve),
    M(vt_director_settings, shake_scale), M(vt_blend_settings, blend_time),
    M(vt_blend_settings, blend_curve), M(vt_mode, id), M(vt_mode, type), M(vt_mode, priority),
    M(vt_mode, active), M(vt_mode, exclusive), M(vt_mode, blend_in), M(vt_mode, blend_out),
    M(vt_mode_report, mode), M(vt_mode_report, weight), M(vt_director_report, current),
    M(vt_director_report, mode_count), M(vt_director_report, blending),
    M(vt_director_report, blend_progress), M(vt_director_report, held_weight),
    M(vt_director_report, shake_scale), M(vt_director_report, setback),
    M(vt_occlusion_settings, mode), M(vt_occlusion_settings, channel),
    M(vt_occlusion_settings, interval), M(vt_occlusion_settings, sample_radius),
    M(vt_occlusion_settings, probe_radius), M(vt_occlusion_settings, min_blocking),
    M(vt_occlusion_settings, min_overlap), M(vt_occlusion_settings, enter_delay),
    M(vt_occlusion_settings, exit_delay), M(vt_probe_line, from), M(vt_probe_line, to),
    M(vt_probe_line, radius), M(vt_probe_line, free_share), M(vt_occlusion_report, mode),
    M(vt_occlusion_report, count), M(vt_occlusion_report, occluders),
    M(vt_occlusion_report, probe_count), M(vt_occlusion_report, probes), M(vt_view_state, pivot),
    M(vt_view_state, yaw), M(vt_view_state, pitch), M(vt_view_state, zoom),
    M(vt_view_state, ortho_width), M(vt_view_state, projection), M(vt_view_state, tracking),
    M(vt_topdown_settings, projection), M(vt_topdown_settings, fov), M(vt_topdown_settings, aspect),
    M(vt_topdown_settings, socket_offset), M(vt_topdown_settings, position_lag),
    M(vt_topdown_settings, active_at_start), M(vt_topdown_settings, player),
    M(vt_topdown_settings, blend_in), M(vt_topdown_settings, blend_out),
    M(vt_topdown_settings, yaw), M(vt_topdown_settings, pitch), M(vt_topdown_settings, min_pitch),
    M(vt_topdown_settings, max_pitch), M(vt_topdown_settings, yaw_sensitivity),
    M(vt_topdown_settings, pitch_sensitivity), M(vt_topdown_settings, yaw_rate),
    M(vt_topdown_settings, pitch_rate), M(vt_topdown_settings, zoom),
    M(vt_topdown_settings, min_zoom), M(vt_topdown_settings, max_zoom),
    M(vt_topdown_settings, ortho_width), M(vt_topdown_settings, min_ortho_width),
    M(vt_topdown_settings, max_ortho_width), M(vt_topdown_settings, zoom_step),
    M(vt_topdown_settings, zoom_rate), M(vt_topdown_settings, zoom_smoothing),
    M(vt_topdown_settings, zoom_tilt), M(vt_topdown_settings, yaw_mode),
    M(vt_topdown_settings, pitch_mode), M(vt_topdown_settings, zoom_mode),
    M(vt_topdown_settings, movement), M(vt_topdown_settings, speed),
    M(vt_topdown_settings, acceleration), M(vt_topdown_settings, deceleration),
    M(vt_topdown_settings, inertia_deceleration), M(vt_topdown_settings, speed_follows_zoom),
    M(vt_topdown_settings, vertical_speed), M(vt_topdown_settings, min_height),
    M(vt_topdown_settings, max_height), M(vt_topdown_settings, edge_scroll),
    M(vt_topdown_settings, edge_size), M(vt_topdown_settings, edge_delay),
    M(vt_topdown_settings, edge_needs_cursor), M(vt_topdown_settings, drag_pan),
    M(vt_topdown_settings, drag_button), M(vt_topdown_settings, touch),
    M(vt_topdown_settings, zoom_to_pointer), M(vt_topdown_settings, zoom_anchor_strength),
    M(vt_topdown_settings, zoom_anchor_channel), M(vt_topdown_settings, terrain_follow),
    M(vt_topdown_settings, terrain_offset), M(vt_topdown_settings, terrain_radius),
    M(vt_topdown_settings, terrain_smoothing), M(vt_topdown_settings, terrain_channel),
    M(vt_topdown_settings, collision), M(vt_topdown_settings, probe_radius),
    M(vt_topdown_settings, probe_channel), M(vt_topdown_settings, collision_recovery),
    M(vt_topdown_settings, tracking), M(vt_topdown_settings, zoom_to_fit),
    M(vt_topdown_settings, follow_speed), M(vt_topdown_settings, fit_speed),
    M(vt_topdown_settings, fit_margin), M(vt_topdown_settings, ortho_fit_margin),
    M(vt_topdown_settings, travel_time), M(vt_topdown_settings, input_cancels_travel),
    M(vt_topdown_settings, collision_min_arm), M(vt_tracker, id), M(vt_tracker, bounds),
    M(vt_tracker, velocity), M(vt_tracker, weight), M(vt_tracker, enabled),
    M(vt_tracker, teleported), M(vt_tracker, camera), M(vt_pointer, position),
    M(vt_pointer, inside), M(vt_pointer, cursor_visible), M(vt_pointer, over_hud),
    M(vt_pointer, buttons), M(vt_pointer, grab), M(vt_touch, id), M(vt_touch, position),
    M(vt_topdown_hooks, context), M(vt_topdown_hooks, tracking_bounds),
    M(vt_topdown_hooks, wanted_pivot), M(vt_topdown_input, forward), M(vt_topdown_input, right),
    M(vt_topdown_input, vertical), M(vt_topdown_input, move), M(vt_topdown_input, yaw),
    M(vt_topdown_input, pitch), M(vt_topdown_input, zoom), M(vt_topdown_input, yaw_rate),
    M(vt_topdown_input, pitch_rate), M(vt_topdown_input, zoom_rate), M(vt_topdown_input, look),
    M(vt_topdown_input, cycle_tracking), M(vt_topdown_input, pointer),
    M(vt_topdown_input, touch_count), M(vt_topdown_input, touches), M(vt_topdown_input, viewport),
    M(vt_topdown_input, trackers), M(vt_topdown_input, name), M(vt_topdown_input, owns_unnamed),
    M(vt_topdown_input, hooks), M(vt_topdown_report, active), M(vt_topdown_report, pivot),
    M(vt_topdown_report, zoom), M(vt_topdown_report, arm), M(vt_topdown_report, ortho_width),
    M(vt_topdown_report, projection), M(vt_topdown_report, tracking), M(vt_topdown_report, phase),
    M(vt_topdown_report, travelling), M(vt_topdown_report, dragging),
    M(vt_topdown_report, velocity), M(vt_topdown_report, planar_speed),
    M(vt_topdown_report, tracked_count), M(vt_topdown_report, tracked_center),
    M(vt_topdown_report, tracked_bounds), M(vt_topdown_report, collision),
    M(vt_topdown_report, collision_probe), M(vt_topdown_report, footprint), M(vt_focus, location),
    M(vt_focus, subject), M(vt_focus, tracking), M(vt_focus, has_zoom),
    M(vt_focus, has_ortho_width), M(vt_focus, zoom), M(vt_focus, ortho_width),
    M(vt_focus, revision), M(vt_focus_policy, min_interval), M(vt_focus_policy, max_coordinate),
    M(vt_focus_policy, max_zoom), M(vt_focus_policy, context), M(vt_focus_policy, classify),
    M(vt_focus_sender, next_attempt), M(vt_rail_points, count), M(vt_rail_points, items),
    M(vt_rail_settings, points), M(vt_rail_settings, closed), M(vt_rail_settings, travel),
    M(vt_rail_settings, speed), M(vt_rail_settings, duration), M(vt_rail_settings, ease_time),
    M(vt_rail_settings, lead), M(vt_rail_settings, follow_speed), M(vt_rail_settings, look),
    M(vt_rail_settings, look_points), M(vt_rail_settings, pivot_height), M(vt_rail_settings, fov),
    M(vt_rail_stop, point), M(vt_rail_stop, wait), M(vt_rail_stop, title), M(vt_rail_stop, caption),
    M(vt_rail_input, subject), M(vt_rail_report, distance), M(vt_rail_report, length),
    M(vt_rail_report, time), M(vt_rail_report, total_time), M(vt_rail_report, point),
    M(vt_rail_report, stop), M(vt_rail_report, stop_count), M(vt_rail_report, waiting),
    M(vt_rail_report, finished), M(vt_rail_report, title), M(vt_rail_report, caption),
    M(vt_rail_report, look_at), M(vt_curve, count), M(vt_curve, items),
    M(vt_shift_settings, driver), M(vt_shift_settings, name), M(vt_shift_settings, start),
    M(vt_shift_settings, full), M(vt_shift_settings, curve), M(vt_shift_settings, amount),
    M(vt_shift_settings, mode), M(vt_shift_settings, slack), M(vt_shift_settings, blend_time),
    M(vt_shift_settings, max_speed), M(vt_shift_settings, ease_direction), M(vt_shift_push, amount),
    M(vt_shift_push, blend_time), M(vt_shift_push, mode), M(vt_shift_push, slack),
    M(vt_shift_push, duration), M(vt_driver_info, label), M(vt_driver_info, unit),
    M(vt_driver_info, natural_top), M(vt_driver_info, limit), M(vt_driver_info, is_signed),
    M(vt_driver_info, is_flag), M(vt_rig_settings, distance), M(vt_rig_settings, fov),
    M(vt_rig_settings, pivot_height), M(vt_rig_settings, min_pitch), M(vt_rig_settings, max_pitch),
    M(vt_rig_settings, follow_speed), M(vt_rig_settings, blend_time),
    M(vt_rig_settings, look_sensitivity), M(vt_rig_settings, look_rate),
    M(vt_rig_settings, invert_pitch), M(vt_rig_settings, collision),
    M(vt_rig_settings, probe_radius), M(vt_rig_settings, probe_channel),
    M(vt_rig_settings, collision_recovery), M(vt_rig_settings, target),
    M(vt_rig_settings, dead_zone), M(vt_rig_settings, soft_zone), M(vt_rig_settings, recovery),
    M(vt_rig_settings, reach), M(vt_rig_settings, max_shift), M(vt_rig_settings, look_limit),
    M(vt_rig_settings, shoulder_time), M(vt_rig_settings, auto_shoulder),
    M(vt_rig_settings, auto_shoulder_reach), M(vt_rig_settings, lag),
    M(vt_rig_settings, lag_start_speed), M(vt_rig_settings, lag_full_speed),
    M(vt_rig_settings, lag_follow_speed), M(vt_rig_settings, lag_max_distance),
    M(vt_rig_settings, lag_catch_up), M(vt_rig_settings, lag_tolerance),
    M(vt_rig_settings, lag_depth_only), M(vt_named_shift, name), M(vt_named_shift, settings),
    M(vt_rig_setup, name), M(vt_rig_setup, settings), M(vt_rig_setup, shift_count),
    M(vt_rig_setup, shifts), M(vt_rig_input, subject), M(vt_rig_input, has_subject),
    M(vt_rig_input, look), M(vt_rig_input, look_velocity), M(vt_rig_input, mouse),
    M(vt_rig_input, stick), M(vt_rig_input, viewport), M(vt_rig_input, crouching),
    M(vt_rig_input, aiming), M(vt_rig_input, has_framing_subject), M(vt_rig_input, framing_point),
    M(vt_rig_input, framing_id), M(vt_rig_probe, kind), M(vt_rig_probe, from), M(vt_rig_probe, to),
    M(vt_rig_probe, radius), M(vt_rig_probe, fraction), M(vt_rig_share, name),
    M(vt_rig_share, weight), M(vt_rig_report, problem), M(vt_rig_report, subject),
    M(vt_rig_report, pivot), M(vt_rig_report, yaw), M(vt_rig_report, pitch),
    M(vt_rig_report, distance), M(vt_rig_report, arm), M(vt_rig_report, target),
    M(vt_rig_report, spot), M(vt_rig_report, dead_zone), M(vt_rig_report, soft_zone),
    M(vt_rig_report, slide), M(vt_rig_report, correction), M(vt_rig_report, shortfall),
    M(vt_rig_report, turn), M(vt_rig_report, shifts_capped), M(vt_rig_report, phase),
    M(vt_rig_report, lag), M(vt_rig_report, shoulder), M(vt_rig_report, swapped),
    M(vt_rig_report, avoiding_wall), M(vt_rig_report, rig_count), M(vt_rig_report, rigs),
    M(vt_rig_report, drivers), M(vt_rig_report, probe_count), M(vt_rig_report, probes),
    M(vt_shift_report, name), M(vt_shift_report, rig), M(vt_shift_report, driver),
    M(vt_shift_report, mode), M(vt_shift_report, reading), M(vt_shift_report, strength),
    M(vt_shift_report, offset), M(vt_rig_preview_input, drivers), M(vt_rig_preview_input, aspect),
    M(vt_rig_preview_input, swapped), M(vt_rig_preview, target), M(vt_rig_preview, spot),
    M(vt_rig_preview, landing), M(vt_rig_preview, dead_zone), M(vt_rig_preview, soft_zone),
    M(vt_rig_preview, shortfall), M(vt_rig_preview, arrows), M(vt_rig_preview, shifts_capped),
    M(vt_rig_preview, watched), M(vt_rig_preview, frame_height), M(vt_shake_settings, slide),
    M(vt_shake_settings, roll), M(vt_shake_settings, max_strength), M(vt_shake_settings, seed),
    M(vt_shake_settings, frequency), M(vt_shake_settings, duration),
    M(vt_shake_settings, full_distance), M(vt_shake_settings, max_distance),
    M(vt_shake_settings, noise), M(vt_shake_settings, noise_frequency),
    M(vt_softlock_settings, enabled), M(vt_softlock_settings, strength),
    M(vt_softlock_settings, max_yaw), M(vt_softlock_settings, max_pitch),
    M(vt_softlock_settings, blend_speed), M(vt_softlock_settings, mode_blend_time),
    M(vt_softlock_settings, max_distance), M(vt_softlock_settings, max_angle),
    M(vt_softlock_settings, require_sight), M(vt_softlock_settings, sight_channel),
    M(vt_softlock_settings, distance_weight), M(vt_softlock_settings, angle_weight),
    M(vt_softlock_settings, stickiness), M(vt_softlock_settings, keep_distance),
    M(vt_softlock_settings, keep_angle), M(vt_softlock_settings, keep_time),
    M(vt_softlock_candidate, id), M(vt_softlock_candidate, position),
    M(vt_softlock_candidate, velocity), M(vt_softlock_candidate, priority),
    M(vt_softlock_candidate, eligible), M(vt_softlock_candidate, in_sight),
    M(vt_softlock_candidate, teleported), M(vt_softlock_input, view), M(vt_softlock_input, jumped),
    M(vt_softlock_input, enabled), M(vt_softlock_input, candidates),
    M(vt_softlock_input, candidate_count), M(vt_softlock_input, has_origin),
    M(vt_softlock_input, origin), M(vt_softlock_input, ignore), M(vt_softlock_input, ignore_count),
    M(vt_softlock_input, base_type), M(vt_softlock_input, has_change_at),
    M(vt_softlock_input, change_at), M(vt_softlock_input, has_change_to),
    M(vt_softlock_input, change_to), M(vt_softlock_state, target), M(vt_softlock_state, alpha),
    M(vt_softlock_state, offset), M(vt_softlock_state, held_offset),
    M(vt_softlock_state, held_share), M(vt_softlock_state, has_view),
    M(vt_softlock_state, has_origin), M(vt_softlock_state, eye), M(vt_softlock_state, origin),
    M(vt_softlock_state, rotation), M(vt_softlock_state, target_yaw), M(vt_softlock_state, unseen),
    M(vt_softlock_result, state), M(vt_softlock_result, view), M(vt_softlock_result, target),
    M(vt_softlock_result, target_position), M(vt_softlock_result, score),
    M(vt_softlock_result, wanted), M(vt_softlock_result, bias), M(vt_softlock_result, alpha),
    M(vt_softlock_result, lost), M(vt_softlock_result, acquired), M(vt_softlock_result, issues),
    M(vt_softlock_result, skipped), M(vt_softlock_result, reason), M(vt_softlock_result, mode),
    M(vt_softlock_result, changed_at), M(vt_softlock_verdict, gate), M(vt_softlock_verdict, score),
    M(vt_zone_settings, enabled), M(vt_zone_settings, region), M(vt_zone_settings, min_height),
    M(vt_zone_settings, max_height), M(vt_zone_settings, exit_margin),
    M(vt_zone_settings, exit_delay), M(vt_zone_settings, mode), M(vt_zone_settings, rig),
    M(vt_zone_settings, priority), M(vt_zones_report, zone_count), M(vt_zones_report, zone),
    M(vt_zones_report, mode), M(vt_zones_report, rig), M(vt_zones_report, changed),
    M(vt_zones_report, changed_at), M(vt_zone_report, name), M(vt_zone_report, settings),
    M(vt_zone_report, area), M(vt_zone_report, inside),
};

#if !( \
    defined VT_ANY_MODE && defined VT_API && defined VT_AUTO && defined VT_BEGIN_DECLS && \
    defined VT_CHOICE && defined VT_CM_PER_METRE && defined VT_END_DECLS && defined VT_FIELD && \
    defined VT_FLAG && defined VT_GROUND_ID && defined VT_INTEGER && defined VT_NO_ID && \
    defined VT_NUMBER && defined VT_POINTS2 && defined VT_POINTS3 && defined VT_RANGE && \
    defined VT_ROWS && defined VT_SLIDER && defined VT_SOFTLOCK_MODE_ID && defined VT_TEXT && \
    defined VT_VEC2 && defined VT_VEC3 && defined VT_VERSION_MAJOR && defined VT_VERSION_MINOR && \
    defined VT_VERSION_PATCH)
#error "a macro of 1.0 is gone"
#endif

int main(void)
{
    return 0;
}
